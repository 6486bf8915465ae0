// fn min(vec<4, f64>, vec<4, f64>) -> vec<4, f64>
fn min_6186e8() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_6186e8();
}
