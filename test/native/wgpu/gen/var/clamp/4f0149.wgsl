// fn clamp(vec<3, u64>, vec<3, u64>, vec<3, u64>) -> vec<3, u64>
fn clamp_4f0149() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = vec3<u64>(1lu);
  var arg_2 = vec3<u64>(1lu);
  var res = clamp(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_4f0149();
}
