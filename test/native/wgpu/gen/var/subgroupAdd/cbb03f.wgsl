// fn subgroupAdd(value: vec<3, u64>) -> vec<3, u64>
fn subgroupAdd_cbb03f() {
  var arg_0 = vec3<u64>(1lu);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_cbb03f();
}
