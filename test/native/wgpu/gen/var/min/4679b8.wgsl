// fn min(vec<2, u64>, vec<2, u64>) -> vec<2, u64>
fn min_4679b8() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = vec2<u64>(1lu);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_4679b8();
}
