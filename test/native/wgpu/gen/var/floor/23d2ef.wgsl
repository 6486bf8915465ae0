// fn floor(vec<2, f64>) -> vec<2, f64>
fn floor_23d2ef() {
  var arg_0 = vec2<f64>(1.lf);
  var res = floor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  floor_23d2ef();
}
