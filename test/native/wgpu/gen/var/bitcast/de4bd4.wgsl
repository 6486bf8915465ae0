// fn bitcast<T: i64>(u64) -> i64
fn bitcast_de4bd4() {
  var arg_0 = 1lu;
  var res = bitcast<i64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_de4bd4();
}
