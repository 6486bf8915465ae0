// fn subgroupShuffleXor(value: vec<3, u64>, mask: u32) -> vec<3, u64>
fn subgroupShuffleXor_58e6a4() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_58e6a4();
}
