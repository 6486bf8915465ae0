enable subgroups;

// fn subgroupShuffleUp(value: vec<2, f32>, delta: u32) -> vec<2, f32>
fn subgroupShuffleUp_b58804() {
  var res = subgroupShuffleUp(vec2<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_b58804();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_b58804();
}
