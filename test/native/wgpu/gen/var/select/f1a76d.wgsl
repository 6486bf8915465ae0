// fn select(vec<4, f64>, vec<4, f64>, vec<4, bool>) -> vec<4, f64>
fn select_f1a76d() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var arg_2 = vec4<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_f1a76d();
}
