// fn max(vec<4, u64>, vec<4, u64>) -> vec<4, u64>
fn max_c469ac() {
  var arg_0 = vec4<u64>(1lu);
  var arg_1 = vec4<u64>(1lu);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_c469ac();
}
