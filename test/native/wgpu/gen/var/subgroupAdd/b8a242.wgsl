// fn subgroupAdd(value: vec<2, u64>) -> vec<2, u64>
fn subgroupAdd_b8a242() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_b8a242();
}
