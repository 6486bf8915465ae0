// fn bitcast<T: vec<4, f64>>(vec<4, u64>) -> vec<4, f64>
fn bitcast_8359ab() {
  var arg_0 = vec4<u64>(1lu);
  var res = bitcast<vec4<f64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_8359ab();
}
