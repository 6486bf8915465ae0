// fn subgroupBroadcast(value: f64, @const sourceLaneIndex: u32) -> f64
fn subgroupBroadcast_c072c8() {
  var arg_0 = 1.lf;
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_c072c8();
}
