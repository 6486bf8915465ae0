enable wgpu_int16;

// fn subgroupShuffle(value: vec<2, u16>, sourceLaneIndex: i32) -> vec<2, u16>
fn subgroupShuffle_709c01() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_709c01();
}
