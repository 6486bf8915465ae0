// fn min(vec<4, u64>, vec<4, u64>) -> vec<4, u64>
fn min_7cfd47() {
  var arg_0 = vec4<u64>(1lu);
  var arg_1 = vec4<u64>(1lu);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_7cfd47();
}
