// fn mix(f64, f64, f64) -> f64
fn mix_7a17b0() {
  var arg_0 = 1.lf;
  var arg_1 = 1.lf;
  var arg_2 = 1.lf;
  var res = mix(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_7a17b0();
}
