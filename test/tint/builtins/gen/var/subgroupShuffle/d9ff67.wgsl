enable subgroups;

// fn subgroupShuffle(value: vec<2, f32>, sourceLaneIndex: i32) -> vec<2, f32>
fn subgroupShuffle_d9ff67() {
  var arg_0 = vec2<f32>(1.f);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_d9ff67();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_d9ff67();
}
