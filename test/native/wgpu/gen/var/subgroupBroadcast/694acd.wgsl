// fn subgroupBroadcast(value: vec<2, f64>, @const sourceLaneIndex: u32) -> vec<2, f64>
fn subgroupBroadcast_694acd() {
  var arg_0 = vec2<f64>(1.lf);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_694acd();
}
