// fn sign(vec<2, f64>) -> vec<2, f64>
fn sign_4a025e() {
  var arg_0 = vec2<f64>(1.lf);
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_4a025e();
}
