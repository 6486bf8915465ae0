// fn ldexp(f64, ia) -> f64
fn ldexp_5795da() {
  const arg_0 = 1.lf;
  const arg_1 = 1;
  var res = ldexp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_5795da();
}
