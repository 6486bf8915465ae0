// fn subgroupBroadcastFirst(value: vec<3, f64>) -> vec<3, f64>
fn subgroupBroadcastFirst_8360f1() {
  var arg_0 = vec3<f64>(1.lf);
  var res = subgroupBroadcastFirst(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_8360f1();
}
