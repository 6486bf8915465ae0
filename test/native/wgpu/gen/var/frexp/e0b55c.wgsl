// fn frexp(f64) -> __frexp_result<f64>
fn frexp_e0b55c() {
  var arg_0 = 1.lf;
  var res = frexp(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  frexp_e0b55c();
}
