enable wgpu_int16;

// fn subgroupShuffleUp(value: vec<3, i16>, delta: u32) -> vec<3, i16>
fn subgroupShuffleUp_5245ca() {
  var arg_0 = vec3<i16>(i16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_5245ca();
}
