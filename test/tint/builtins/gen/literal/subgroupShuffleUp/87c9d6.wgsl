enable subgroups;

// fn subgroupShuffleUp(value: vec<3, f32>, delta: u32) -> vec<3, f32>
fn subgroupShuffleUp_87c9d6() {
  var res = subgroupShuffleUp(vec3<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_87c9d6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_87c9d6();
}
