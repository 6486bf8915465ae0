// fn bitcast<T: vec<3, i64>>(vec<3, f64>) -> vec<3, i64>
fn bitcast_32e921() {
  var arg_0 = vec3<f64>(1.lf);
  var res = bitcast<vec3<i64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_32e921();
}
