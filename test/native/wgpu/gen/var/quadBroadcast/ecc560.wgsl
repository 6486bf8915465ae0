// fn quadBroadcast(e: vec<3, f64>, @const id: i32) -> vec<3, f64>
fn quadBroadcast_ecc560() {
  var arg_0 = vec3<f64>(1.lf);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_ecc560();
}
