// fn clamp(vec<4, f64>, vec<4, f64>, vec<4, f64>) -> vec<4, f64>
fn clamp_ce00a7() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var arg_2 = vec4<f64>(1.lf);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_ce00a7();
}
