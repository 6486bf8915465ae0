enable subgroups;

// fn subgroupShuffleXor(value: vec<4, i32>, mask: u32) -> vec<4, i32>
fn subgroupShuffleXor_bdddba() {
  var res = subgroupShuffleXor(vec4<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_bdddba();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_bdddba();
}
