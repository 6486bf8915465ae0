// fn subgroupMax(value: vec<2, u64>) -> vec<2, u64>
fn subgroupMax_21e8d9() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupMax(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_21e8d9();
}
