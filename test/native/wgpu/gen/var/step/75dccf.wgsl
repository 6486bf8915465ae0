// fn step(vec<2, f64>, vec<2, f64>) -> vec<2, f64>
fn step_75dccf() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var res = step(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  step_75dccf();
}
