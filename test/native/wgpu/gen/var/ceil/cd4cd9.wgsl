// fn ceil(vec<2, f64>) -> vec<2, f64>
fn ceil_cd4cd9() {
  var arg_0 = vec2<f64>(1.lf);
  var res = ceil(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_cd4cd9();
}
