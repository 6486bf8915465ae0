// fn countOneBits(vec<3, i64>) -> vec<3, i64>
fn countOneBits_130a44() {
  var arg_0 = vec3<i64>(1li);
  var res = countOneBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_130a44();
}
