enable subgroups;

// fn subgroupShuffleUp(value: vec<3, u32>, delta: u32) -> vec<3, u32>
fn subgroupShuffleUp_abaea0() {
  var res = subgroupShuffleUp(vec3<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_abaea0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_abaea0();
}
