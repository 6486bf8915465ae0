enable subgroups;

// fn subgroupShuffleDown(value: vec<3, f32>, delta: u32) -> vec<3, f32>
fn subgroupShuffleDown_5d8b9f() {
  var arg_0 = vec3<f32>(1.f);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_5d8b9f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_5d8b9f();
}
