enable wgpu_int16;

// fn subgroupShuffleUp(value: vec<4, u16>, delta: u32) -> vec<4, u16>
fn subgroupShuffleUp_8c0d8c() {
  var arg_0 = vec4<u16>(u16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_8c0d8c();
}
