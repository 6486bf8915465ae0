enable wgpu_int16;

// fn subgroupShuffleDown(value: vec<4, u16>, delta: u32) -> vec<4, u16>
fn subgroupShuffleDown_008cea() {
  var arg_0 = vec4<u16>(u16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_008cea();
}
