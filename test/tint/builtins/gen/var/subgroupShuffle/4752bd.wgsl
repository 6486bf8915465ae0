enable subgroups;

// fn subgroupShuffle(value: f32, sourceLaneIndex: u32) -> f32
fn subgroupShuffle_4752bd() {
  var arg_0 = 1.f;
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_4752bd();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_4752bd();
}
