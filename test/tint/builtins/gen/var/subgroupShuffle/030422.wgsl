enable subgroups;

// fn subgroupShuffle(value: f32, sourceLaneIndex: i32) -> f32
fn subgroupShuffle_030422() {
  var arg_0 = 1.f;
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_030422();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_030422();
}
