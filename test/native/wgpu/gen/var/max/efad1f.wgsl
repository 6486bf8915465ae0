// fn max(vec<3, u64>, vec<3, u64>) -> vec<3, u64>
fn max_efad1f() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = vec3<u64>(1lu);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_efad1f();
}
