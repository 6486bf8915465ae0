// fn min(vec<3, i64>, vec<3, i64>) -> vec<3, i64>
fn min_1e8431() {
  var arg_0 = vec3<i64>(1li);
  var arg_1 = vec3<i64>(1li);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_1e8431();
}
