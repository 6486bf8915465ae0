enable subgroups;

// fn subgroupShuffleXor(value: vec<2, i32>, mask: u32) -> vec<2, i32>
fn subgroupShuffleXor_071aa0() {
  var res = subgroupShuffleXor(vec2<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_071aa0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_071aa0();
}
