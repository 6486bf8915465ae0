// fn bitcast<T: vec<2, i64>>(vec<2, f64>) -> vec<2, i64>
fn bitcast_5fc354() {
  var arg_0 = vec2<f64>(1.lf);
  var res = bitcast<vec2<i64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_5fc354();
}
