// fn trunc(vec<3, f64>) -> vec<3, f64>
fn trunc_cc50e9() {
  var arg_0 = vec3<f64>(1.lf);
  var res = trunc(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  trunc_cc50e9();
}
