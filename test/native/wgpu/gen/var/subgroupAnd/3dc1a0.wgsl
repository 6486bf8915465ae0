// fn subgroupAnd(value: vec<2, u64>) -> vec<2, u64>
fn subgroupAnd_3dc1a0() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_3dc1a0();
}
