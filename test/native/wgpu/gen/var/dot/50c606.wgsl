// fn dot(vec<4, u64>, vec<4, u64>) -> u64
fn dot_50c606() {
  var arg_0 = vec4<u64>(1lu);
  var arg_1 = vec4<u64>(1lu);
  var res = dot(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_50c606();
}
