enable subgroups;

// fn subgroupShuffleDown(value: vec<2, u32>, delta: u32) -> vec<2, u32>
fn subgroupShuffleDown_c9f1c4() {
  var arg_0 = vec2<u32>(1u);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_c9f1c4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_c9f1c4();
}
