// fn countTrailingZeros(vec<2, u64>) -> vec<2, u64>
fn countTrailingZeros_f7113a() {
  var arg_0 = vec2<u64>(1lu);
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_f7113a();
}
