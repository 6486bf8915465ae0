enable f16;
enable subgroups;

// fn subgroupShuffleXor(value: vec<3, f16>, mask: u32) -> vec<3, f16>
fn subgroupShuffleXor_1f2590() {
  var res = subgroupShuffleXor(vec3<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_1f2590();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_1f2590();
}
