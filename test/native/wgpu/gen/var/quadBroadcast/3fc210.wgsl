// fn quadBroadcast(e: vec<3, f64>, @const id: u32) -> vec<3, f64>
fn quadBroadcast_3fc210() {
  var arg_0 = vec3<f64>(1.lf);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_3fc210();
}
