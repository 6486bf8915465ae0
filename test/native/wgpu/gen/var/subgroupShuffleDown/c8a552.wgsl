enable wgpu_int16;

// fn subgroupShuffleDown(value: vec<3, i16>, delta: u32) -> vec<3, i16>
fn subgroupShuffleDown_c8a552() {
  var arg_0 = vec3<i16>(i16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_c8a552();
}
