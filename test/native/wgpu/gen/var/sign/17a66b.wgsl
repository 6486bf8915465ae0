// fn sign(vec<4, i64>) -> vec<4, i64>
fn sign_17a66b() {
  var arg_0 = vec4<i64>(1li);
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_17a66b();
}
