enable subgroups;

// fn subgroupShuffleUp(value: vec<3, i32>, delta: u32) -> vec<3, i32>
fn subgroupShuffleUp_8a63f3() {
  var arg_0 = vec3<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_8a63f3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_8a63f3();
}
