enable subgroups;

// fn subgroupShuffle(value: vec<2, f32>, sourceLaneIndex: i32) -> vec<2, f32>
fn subgroupShuffle_d9ff67() {
  var res = subgroupShuffle(vec2<f32>(1.f), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_d9ff67();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_d9ff67();
}
