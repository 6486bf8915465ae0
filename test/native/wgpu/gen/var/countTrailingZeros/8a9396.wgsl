// fn countTrailingZeros(vec<4, u64>) -> vec<4, u64>
fn countTrailingZeros_8a9396() {
  var arg_0 = vec4<u64>(1lu);
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_8a9396();
}
