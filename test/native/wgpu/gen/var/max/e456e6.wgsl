// fn max(vec<2, u64>, vec<2, u64>) -> vec<2, u64>
fn max_e456e6() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = vec2<u64>(1lu);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_e456e6();
}
