// fn subgroupBroadcast(value: f64, @const sourceLaneIndex: i32) -> f64
fn subgroupBroadcast_b2bc1b() {
  var arg_0 = 1.lf;
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_b2bc1b();
}
