// fn smoothstep(f64, f64, f64) -> f64
fn smoothstep_262ef9() {
  var arg_0 = 2.lf;
  var arg_1 = 4.lf;
  var arg_2 = 3.lf;
  var res = smoothstep(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  smoothstep_262ef9();
}
