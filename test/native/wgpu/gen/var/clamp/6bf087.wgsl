// fn clamp(vec<4, u64>, vec<4, u64>, vec<4, u64>) -> vec<4, u64>
fn clamp_6bf087() {
  var arg_0 = vec4<u64>(1lu);
  var arg_1 = vec4<u64>(1lu);
  var arg_2 = vec4<u64>(1lu);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_6bf087();
}
