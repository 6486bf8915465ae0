// fn bitcast<T: vec<2, f64>>(vec<2, u64>) -> vec<2, f64>
fn bitcast_f99313() {
  var arg_0 = vec2<u64>(1lu);
  var res = bitcast<vec2<f64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_f99313();
}
