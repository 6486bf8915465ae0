enable subgroups;

// fn subgroupShuffleUp(value: vec<2, u32>, delta: u32) -> vec<2, u32>
fn subgroupShuffleUp_58de69() {
  var res = subgroupShuffleUp(vec2<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_58de69();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_58de69();
}
