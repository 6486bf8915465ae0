enable wgpu_int16;

// fn subgroupShuffleXor(value: vec<2, u16>, mask: u32) -> vec<2, u16>
fn subgroupShuffleXor_050db4() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_050db4();
}
