// fn subgroupBroadcast(value: vec<4, f64>, @const sourceLaneIndex: u32) -> vec<4, f64>
fn subgroupBroadcast_a6d441() {
  var arg_0 = vec4<f64>(1.lf);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_a6d441();
}
