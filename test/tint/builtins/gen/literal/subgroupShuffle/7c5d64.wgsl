enable subgroups;

// fn subgroupShuffle(value: vec<3, f32>, sourceLaneIndex: i32) -> vec<3, f32>
fn subgroupShuffle_7c5d64() {
  var res = subgroupShuffle(vec3<f32>(1.f), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_7c5d64();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_7c5d64();
}
