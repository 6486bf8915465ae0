// fn abs(vec<4, i64>) -> vec<4, i64>
fn abs_d43545() {
  var arg_0 = vec4<i64>(1li);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_d43545();
}
