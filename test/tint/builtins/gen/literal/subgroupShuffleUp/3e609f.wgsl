enable subgroups;

// fn subgroupShuffleUp(value: vec<4, i32>, delta: u32) -> vec<4, i32>
fn subgroupShuffleUp_3e609f() {
  var res = subgroupShuffleUp(vec4<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_3e609f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_3e609f();
}
