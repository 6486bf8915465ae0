enable subgroups;

// fn subgroupShuffleDown(value: vec<2, i32>, delta: u32) -> vec<2, i32>
fn subgroupShuffleDown_b41899() {
  var res = subgroupShuffleDown(vec2<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_b41899();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_b41899();
}
