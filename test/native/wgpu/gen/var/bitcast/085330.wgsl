// fn bitcast<T: u64>(f64) -> u64
fn bitcast_085330() {
  var arg_0 = 1.lf;
  var res = bitcast<u64>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_085330();
}
