// fn bitcast<T: u64>(i64) -> u64
fn bitcast_c9385e() {
  var arg_0 = 1li;
  var res = bitcast<u64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_c9385e();
}
