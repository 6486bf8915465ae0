enable subgroups;

// fn subgroupShuffleUp(value: vec<4, u32>, delta: u32) -> vec<4, u32>
fn subgroupShuffleUp_88eb07() {
  var res = subgroupShuffleUp(vec4<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_88eb07();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_88eb07();
}
