enable subgroups;

// fn subgroupShuffleDown(value: vec<3, u32>, delta: u32) -> vec<3, u32>
fn subgroupShuffleDown_642789() {
  var res = subgroupShuffleDown(vec3<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_642789();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_642789();
}
