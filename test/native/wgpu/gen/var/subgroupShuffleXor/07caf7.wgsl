enable wgpu_int16;

// fn subgroupShuffleXor(value: vec<4, i16>, mask: u32) -> vec<4, i16>
fn subgroupShuffleXor_07caf7() {
  var arg_0 = vec4<i16>(i16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_07caf7();
}
