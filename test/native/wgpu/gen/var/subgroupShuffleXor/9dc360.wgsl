// fn subgroupShuffleXor(value: vec<2, u64>, mask: u32) -> vec<2, u64>
fn subgroupShuffleXor_9dc360() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_9dc360();
}
