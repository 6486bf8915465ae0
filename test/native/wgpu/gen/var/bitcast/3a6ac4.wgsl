// fn bitcast<T: vec<3, f64>>(vec<3, u64>) -> vec<3, f64>
fn bitcast_3a6ac4() {
  var arg_0 = vec3<u64>(1lu);
  var res = bitcast<vec3<f64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_3a6ac4();
}
