// fn sign(vec<2, i64>) -> vec<2, i64>
fn sign_3442eb() {
  var arg_0 = vec2<i64>(1li);
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_3442eb();
}
