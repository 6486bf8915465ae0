// fn reverseBits(u64) -> u64
fn reverseBits_8687eb() {
  var arg_0 = 1lu;
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_8687eb();
}
