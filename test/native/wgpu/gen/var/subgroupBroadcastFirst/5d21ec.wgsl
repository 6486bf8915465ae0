// fn subgroupBroadcastFirst(value: vec<2, f64>) -> vec<2, f64>
fn subgroupBroadcastFirst_5d21ec() {
  var arg_0 = vec2<f64>(1.lf);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_5d21ec();
}
