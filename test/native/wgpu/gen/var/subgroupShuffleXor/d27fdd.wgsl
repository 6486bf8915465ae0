// fn subgroupShuffleXor(value: vec<4, i64>, mask: u32) -> vec<4, i64>
fn subgroupShuffleXor_d27fdd() {
  var arg_0 = vec4<i64>(1li);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_d27fdd();
}
