// fn countTrailingZeros(vec<3, u64>) -> vec<3, u64>
fn countTrailingZeros_3d03e2() {
  var arg_0 = vec3<u64>(1lu);
  var res = countTrailingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_3d03e2();
}
