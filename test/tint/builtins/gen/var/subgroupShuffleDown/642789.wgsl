enable subgroups;

// fn subgroupShuffleDown(value: vec<3, u32>, delta: u32) -> vec<3, u32>
fn subgroupShuffleDown_642789() {
  var arg_0 = vec3<u32>(1u);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_642789();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_642789();
}
