enable subgroups;

// fn subgroupBroadcast(value: vec<3, f32>, @const sourceLaneIndex: i32) -> vec<3, f32>
fn subgroupBroadcast_8855b2() {
  var arg_0 = vec3<f32>(1.f);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_8855b2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_8855b2();
}
