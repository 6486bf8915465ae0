enable subgroups;

// fn subgroupShuffleXor(value: vec<3, u32>, mask: u32) -> vec<3, u32>
fn subgroupShuffleXor_9f945a() {
  var res = subgroupShuffleXor(vec3<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_9f945a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_9f945a();
}
