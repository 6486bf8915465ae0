// fn dot(vec<2, u64>, vec<2, u64>) -> u64
fn dot_0960c1() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = vec2<u64>(1lu);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_0960c1();
}
