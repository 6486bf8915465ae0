enable wgpu_int16;

// fn subgroupShuffleUp(value: vec<3, u16>, delta: u32) -> vec<3, u16>
fn subgroupShuffleUp_67d1f4() {
  var arg_0 = vec3<u16>(u16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_67d1f4();
}
