// fn subgroupOr(value: vec<3, u64>) -> vec<3, u64>
fn subgroupOr_52c44a() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_52c44a();
}
