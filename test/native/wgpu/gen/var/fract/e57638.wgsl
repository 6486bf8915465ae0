// fn fract(vec<3, f64>) -> vec<3, f64>
fn fract_e57638() {
  var arg_0 = vec3<f64>(1.lf);
  var res = fract(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  fract_e57638();
}
