// fn max(vec<2, f64>, vec<2, f64>) -> vec<2, f64>
fn max_b08c72() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_b08c72();
}
