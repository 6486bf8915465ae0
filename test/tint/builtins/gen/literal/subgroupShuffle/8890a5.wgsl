enable subgroups;

// fn subgroupShuffle(value: vec<2, f32>, sourceLaneIndex: u32) -> vec<2, f32>
fn subgroupShuffle_8890a5() {
  var res = subgroupShuffle(vec2<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_8890a5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_8890a5();
}
