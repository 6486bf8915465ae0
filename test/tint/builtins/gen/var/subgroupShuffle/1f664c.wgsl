enable subgroups;

// fn subgroupShuffle(value: vec<3, f32>, sourceLaneIndex: u32) -> vec<3, f32>
fn subgroupShuffle_1f664c() {
  var arg_0 = vec3<f32>(1.f);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_1f664c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_1f664c();
}
