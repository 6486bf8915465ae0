// fn sign(f64) -> f64
fn sign_486aa1() {
  var arg_0 = 1.lf;
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_486aa1();
}
