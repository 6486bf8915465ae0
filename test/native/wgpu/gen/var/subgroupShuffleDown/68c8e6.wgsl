enable wgpu_int16;

// fn subgroupShuffleDown(value: vec<2, u16>, delta: u32) -> vec<2, u16>
fn subgroupShuffleDown_68c8e6() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_68c8e6();
}
