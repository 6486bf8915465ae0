// fn sign(i64) -> i64
fn sign_21eb8f() {
  var arg_0 = 1li;
  var res = sign(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_21eb8f();
}
