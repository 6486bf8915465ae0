enable subgroups;

// fn subgroupShuffleXor(value: vec<4, f32>, mask: u32) -> vec<4, f32>
fn subgroupShuffleXor_c88290() {
  var res = subgroupShuffleXor(vec4<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_c88290();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_c88290();
}
