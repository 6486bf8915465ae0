enable subgroups;

// fn subgroupShuffleXor(value: vec<2, f32>, mask: u32) -> vec<2, f32>
fn subgroupShuffleXor_f7b453() {
  var res = subgroupShuffleXor(vec2<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleXor_f7b453();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_f7b453();
}
