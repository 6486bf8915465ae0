// fn countOneBits(vec<3, u64>) -> vec<3, u64>
fn countOneBits_795bcf() {
  var arg_0 = vec3<u64>(1lu);
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_795bcf();
}
