// fn subgroupMax(value: vec<3, u64>) -> vec<3, u64>
fn subgroupMax_8f8166() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_8f8166();
}
