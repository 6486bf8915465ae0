// fn bitcast<T: vec<2, f64>>(vec<2, f64>) -> vec<2, f64>
fn bitcast_2cd78f() {
  var arg_0 = vec2<f64>(1.lf);
  var res = bitcast<vec2<f64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_2cd78f();
}
