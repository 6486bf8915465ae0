enable subgroups;

// fn subgroupShuffleXor(value: vec<2, i32>, mask: u32) -> vec<2, i32>
fn subgroupShuffleXor_071aa0() {
  var arg_0 = vec2<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_071aa0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_071aa0();
}
