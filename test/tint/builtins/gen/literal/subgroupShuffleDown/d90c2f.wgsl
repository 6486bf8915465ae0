enable subgroups;

// fn subgroupShuffleDown(value: u32, delta: u32) -> u32
fn subgroupShuffleDown_d90c2f() {
  var res = subgroupShuffleDown(1u, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_d90c2f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_d90c2f();
}
