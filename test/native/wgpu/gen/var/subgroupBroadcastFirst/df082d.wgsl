// fn subgroupBroadcastFirst(value: f64) -> f64
fn subgroupBroadcastFirst_df082d() {
  var arg_0 = 1.lf;
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_df082d();
}
