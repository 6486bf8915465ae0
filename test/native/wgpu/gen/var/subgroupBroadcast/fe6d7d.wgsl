// fn subgroupBroadcast(value: vec<3, f64>, @const sourceLaneIndex: u32) -> vec<3, f64>
fn subgroupBroadcast_fe6d7d() {
  var arg_0 = vec3<f64>(1.lf);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_fe6d7d();
}
