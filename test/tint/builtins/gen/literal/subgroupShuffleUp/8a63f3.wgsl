enable subgroups;

// fn subgroupShuffleUp(value: vec<3, i32>, delta: u32) -> vec<3, i32>
fn subgroupShuffleUp_8a63f3() {
  var res = subgroupShuffleUp(vec3<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_8a63f3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_8a63f3();
}
