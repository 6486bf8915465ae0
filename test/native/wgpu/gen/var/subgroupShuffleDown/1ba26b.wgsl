enable wgpu_int16;

// fn subgroupShuffleDown(value: vec<2, i16>, delta: u32) -> vec<2, i16>
fn subgroupShuffleDown_1ba26b() {
  var arg_0 = vec2<i16>(i16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_1ba26b();
}
