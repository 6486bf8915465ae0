enable wgpu_int16;

// fn subgroupShuffleUp(value: vec<2, i16>, delta: u32) -> vec<2, i16>
fn subgroupShuffleUp_ef5107() {
  var arg_0 = vec2<i16>(i16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_ef5107();
}
