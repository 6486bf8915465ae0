enable subgroups;

// fn subgroupShuffleDown(value: vec<3, i32>, delta: u32) -> vec<3, i32>
fn subgroupShuffleDown_1b530f() {
  var arg_0 = vec3<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_1b530f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_1b530f();
}
