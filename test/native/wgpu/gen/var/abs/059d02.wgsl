// fn abs(vec<2, i64>) -> vec<2, i64>
fn abs_059d02() {
  var arg_0 = vec2<i64>(1li);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_059d02();
}
