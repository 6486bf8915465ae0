// fn subgroupBroadcastFirst(value: vec<4, f64>) -> vec<4, f64>
fn subgroupBroadcastFirst_023e57() {
  var arg_0 = vec4<f64>(1.lf);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_023e57();
}
