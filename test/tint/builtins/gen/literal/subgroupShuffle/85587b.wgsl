enable subgroups;

// fn subgroupShuffle(value: vec<4, f32>, sourceLaneIndex: u32) -> vec<4, f32>
fn subgroupShuffle_85587b() {
  var res = subgroupShuffle(vec4<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_85587b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_85587b();
}
