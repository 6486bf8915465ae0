enable wgpu_int16;

// fn subgroupShuffle(value: vec<2, i16>, sourceLaneIndex: i32) -> vec<2, i16>
fn subgroupShuffle_4615bc() {
  var arg_0 = vec2<i16>(i16(1));
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_4615bc();
}
