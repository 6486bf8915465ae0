// fn round(vec<2, f64>) -> vec<2, f64>
fn round_b33f01() {
  var arg_0 = vec2<f64>(1.lf);
  var res = round(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  round_b33f01();
}
