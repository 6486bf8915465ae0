enable subgroups;

// fn subgroupShuffleXor(value: vec<3, i32>, mask: u32) -> vec<3, i32>
fn subgroupShuffleXor_7435fe() {
  var res = subgroupShuffleXor(vec3<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_7435fe();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_7435fe();
}
