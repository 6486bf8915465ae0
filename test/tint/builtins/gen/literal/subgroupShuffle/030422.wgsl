enable subgroups;

// fn subgroupShuffle(value: f32, sourceLaneIndex: i32) -> f32
fn subgroupShuffle_030422() {
  var res = subgroupShuffle(1.f, 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_030422();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_030422();
}
