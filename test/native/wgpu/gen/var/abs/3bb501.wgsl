// fn abs(vec<3, u64>) -> vec<3, u64>
fn abs_3bb501() {
  var arg_0 = vec3<u64>(1lu);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_3bb501();
}
