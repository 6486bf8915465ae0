// fn bitcast<T: u64>(u64) -> u64
fn bitcast_e6f397() {
  var arg_0 = 1lu;
  var res = bitcast<u64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_e6f397();
}
