// fn bitcast<T: vec<2, f64>>(vec<2, i64>) -> vec<2, f64>
fn bitcast_109590() {
  var arg_0 = vec2<i64>(1li);
  var res = bitcast<vec2<f64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_109590();
}
