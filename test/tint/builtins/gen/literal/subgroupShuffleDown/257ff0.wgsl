enable subgroups;

// fn subgroupShuffleDown(value: vec<4, f32>, delta: u32) -> vec<4, f32>
fn subgroupShuffleDown_257ff0() {
  var res = subgroupShuffleDown(vec4<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_257ff0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_257ff0();
}
