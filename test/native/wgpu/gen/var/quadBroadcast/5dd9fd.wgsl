// fn quadBroadcast(e: vec<4, f64>, @const id: u32) -> vec<4, f64>
fn quadBroadcast_5dd9fd() {
  var arg_0 = vec4<f64>(1.lf);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_5dd9fd();
}
