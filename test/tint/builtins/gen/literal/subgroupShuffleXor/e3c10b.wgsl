enable subgroups;

// fn subgroupShuffleXor(value: vec<2, u32>, mask: u32) -> vec<2, u32>
fn subgroupShuffleXor_e3c10b() {
  var res = subgroupShuffleXor(vec2<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_e3c10b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_e3c10b();
}
