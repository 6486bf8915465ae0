// fn max(vec<4, i64>, vec<4, i64>) -> vec<4, i64>
fn max_b93c7f() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = vec4<i64>(1li);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_b93c7f();
}
