// fn min(vec<2, f64>, vec<2, f64>) -> vec<2, f64>
fn min_dad770() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_dad770();
}
