// fn sign(vec<3, i64>) -> vec<3, i64>
fn sign_6d9b18() {
  var arg_0 = vec3<i64>(1li);
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_6d9b18();
}
