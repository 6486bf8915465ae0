enable subgroups;

// fn subgroupShuffleXor(value: vec<3, f32>, mask: u32) -> vec<3, f32>
fn subgroupShuffleXor_caa816() {
  var res = subgroupShuffleXor(vec3<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_caa816();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_caa816();
}
