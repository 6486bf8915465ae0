// fn fract(vec<4, f64>) -> vec<4, f64>
fn fract_2d9bdd() {
  var arg_0 = vec4<f64>(1.lf);
  var res = fract(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  fract_2d9bdd();
}
