enable subgroups;

// fn subgroupShuffle(value: vec<2, f32>, sourceLaneIndex: u32) -> vec<2, f32>
fn subgroupShuffle_8890a5() {
  var arg_0 = vec2<f32>(1.f);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_8890a5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_8890a5();
}
