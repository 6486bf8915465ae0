// fn dot(vec<3, u64>, vec<3, u64>) -> u64
fn dot_0afebe() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = vec3<u64>(1lu);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_0afebe();
}
