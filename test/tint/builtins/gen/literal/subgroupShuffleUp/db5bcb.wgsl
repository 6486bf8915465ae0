enable subgroups;

// fn subgroupShuffleUp(value: vec<2, i32>, delta: u32) -> vec<2, i32>
fn subgroupShuffleUp_db5bcb() {
  var res = subgroupShuffleUp(vec2<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_db5bcb();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_db5bcb();
}
