enable subgroups;

// fn subgroupShuffleDown(value: vec<4, f32>, delta: u32) -> vec<4, f32>
fn subgroupShuffleDown_257ff0() {
  var arg_0 = vec4<f32>(1.f);
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_257ff0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_257ff0();
}
