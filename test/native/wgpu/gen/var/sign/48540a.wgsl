// fn sign(vec<4, f64>) -> vec<4, f64>
fn sign_48540a() {
  var arg_0 = vec4<f64>(1.lf);
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_48540a();
}
