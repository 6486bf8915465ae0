enable subgroups;

// fn subgroupShuffle(value: f32, sourceLaneIndex: u32) -> f32
fn subgroupShuffle_4752bd() {
  var res = subgroupShuffle(1.f, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_4752bd();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_4752bd();
}
