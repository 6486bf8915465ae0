// fn bitcast<T: i64>(i64) -> i64
fn bitcast_a24803() {
  var arg_0 = 1li;
  var res = bitcast<i64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_a24803();
}
