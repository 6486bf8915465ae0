// fn extractBits(vec<3, u64>, u32, u32) -> vec<3, u64>
fn extractBits_baa6a1() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = 1u;
  var arg_2 = 1u;
  var res = extractBits(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  extractBits_baa6a1();
}
