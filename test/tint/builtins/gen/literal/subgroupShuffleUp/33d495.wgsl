enable subgroups;

// fn subgroupShuffleUp(value: vec<4, f32>, delta: u32) -> vec<4, f32>
fn subgroupShuffleUp_33d495() {
  var res = subgroupShuffleUp(vec4<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_33d495();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_33d495();
}
