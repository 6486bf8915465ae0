// fn subgroupShuffleXor(value: vec<4, u64>, mask: u32) -> vec<4, u64>
fn subgroupShuffleXor_92d4fa() {
  var arg_0 = vec4<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_92d4fa();
}
