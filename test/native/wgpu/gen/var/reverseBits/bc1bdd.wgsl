// fn reverseBits(vec<3, u64>) -> vec<3, u64>
fn reverseBits_bc1bdd() {
  var arg_0 = vec3<u64>(1lu);
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_bc1bdd();
}
