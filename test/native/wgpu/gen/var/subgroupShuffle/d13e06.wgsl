enable wgpu_int16;

// fn subgroupShuffle(value: vec<3, i16>, sourceLaneIndex: u32) -> vec<3, i16>
fn subgroupShuffle_d13e06() {
  var arg_0 = vec3<i16>(i16(1));
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_d13e06();
}
