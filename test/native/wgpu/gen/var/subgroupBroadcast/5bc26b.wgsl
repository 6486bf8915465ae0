// fn subgroupBroadcast(value: vec<2, f64>, @const sourceLaneIndex: i32) -> vec<2, f64>
fn subgroupBroadcast_5bc26b() {
  var arg_0 = vec2<f64>(1.lf);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_5bc26b();
}
