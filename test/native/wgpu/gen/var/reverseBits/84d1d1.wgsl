// fn reverseBits(i64) -> i64
fn reverseBits_84d1d1() {
  var arg_0 = 1li;
  var res = reverseBits(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_84d1d1();
}
