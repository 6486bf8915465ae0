enable wgpu_int16;

// fn subgroupShuffleDown(value: vec<3, u16>, delta: u32) -> vec<3, u16>
fn subgroupShuffleDown_c61171() {
  var arg_0 = vec3<u16>(u16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_c61171();
}
