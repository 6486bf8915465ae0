// fn subgroupMin(value: vec<3, u64>) -> vec<3, u64>
fn subgroupMin_acc11d() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_acc11d();
}
