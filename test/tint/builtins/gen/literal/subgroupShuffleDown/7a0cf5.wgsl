enable subgroups;

// fn subgroupShuffleDown(value: vec<2, f32>, delta: u32) -> vec<2, f32>
fn subgroupShuffleDown_7a0cf5() {
  var res = subgroupShuffleDown(vec2<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_7a0cf5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_7a0cf5();
}
