// fn select(vec<2, f64>, vec<2, f64>, vec<2, bool>) -> vec<2, f64>
fn select_35c1b9() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var arg_2 = vec2<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_35c1b9();
}
