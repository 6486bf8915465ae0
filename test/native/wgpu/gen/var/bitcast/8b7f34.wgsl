// fn bitcast<T: vec<2, u64>>(vec<2, f64>) -> vec<2, u64>
fn bitcast_8b7f34() {
  var arg_0 = vec2<f64>(1.lf);
  var res = bitcast<vec2<u64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_8b7f34();
}
