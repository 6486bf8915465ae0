enable wgpu_int16;

// fn subgroupShuffle(value: vec<4, u16>, sourceLaneIndex: u32) -> vec<4, u16>
fn subgroupShuffle_d07829() {
  var arg_0 = vec4<u16>(u16(1));
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_d07829();
}
