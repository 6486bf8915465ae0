enable wgpu_int16;

// fn subgroupShuffle(value: vec<2, i16>, sourceLaneIndex: u32) -> vec<2, i16>
fn subgroupShuffle_3515e3() {
  var arg_0 = vec2<i16>(i16(1));
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_3515e3();
}
