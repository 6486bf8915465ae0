// fn ldexp(f64, i32) -> f64
fn ldexp_811259() {
  var arg_0 = 1.lf;
  var arg_1 = 1i;
  var res = ldexp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_811259();
}
