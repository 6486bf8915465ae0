// fn min(vec<3, u64>, vec<3, u64>) -> vec<3, u64>
fn min_691705() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = vec3<u64>(1lu);
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_691705();
}
