// fn sign(vec<3, f64>) -> vec<3, f64>
fn sign_f38825() {
  var arg_0 = vec3<f64>(1.lf);
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_f38825();
}
