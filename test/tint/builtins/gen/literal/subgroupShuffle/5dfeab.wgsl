enable subgroups;

// fn subgroupShuffle(value: vec<4, f32>, sourceLaneIndex: i32) -> vec<4, f32>
fn subgroupShuffle_5dfeab() {
  var res = subgroupShuffle(vec4<f32>(1.f), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_5dfeab();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_5dfeab();
}
