enable subgroups;

// fn subgroupShuffleDown(value: vec<4, u32>, delta: u32) -> vec<4, u32>
fn subgroupShuffleDown_d46304() {
  var res = subgroupShuffleDown(vec4<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_d46304();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_d46304();
}
