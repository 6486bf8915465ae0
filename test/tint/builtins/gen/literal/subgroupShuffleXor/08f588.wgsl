enable subgroups;

// fn subgroupShuffleXor(value: vec<4, u32>, mask: u32) -> vec<4, u32>
fn subgroupShuffleXor_08f588() {
  var res = subgroupShuffleXor(vec4<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_08f588();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_08f588();
}
