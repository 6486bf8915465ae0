enable subgroups;

// fn subgroupShuffleDown(value: vec<2, i32>, delta: u32) -> vec<2, i32>
fn subgroupShuffleDown_b41899() {
  var arg_0 = vec2<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_b41899();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_b41899();
}
