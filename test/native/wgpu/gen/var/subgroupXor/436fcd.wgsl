// fn subgroupXor(value: vec<2, u64>) -> vec<2, u64>
fn subgroupXor_436fcd() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupXor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupXor_436fcd();
}
