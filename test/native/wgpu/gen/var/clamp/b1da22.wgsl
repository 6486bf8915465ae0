// fn clamp(vec<2, u64>, vec<2, u64>, vec<2, u64>) -> vec<2, u64>
fn clamp_b1da22() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = vec2<u64>(1lu);
  var arg_2 = vec2<u64>(1lu);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_b1da22();
}
