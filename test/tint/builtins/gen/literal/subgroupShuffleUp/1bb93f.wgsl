enable subgroups;

// fn subgroupShuffleUp(value: i32, delta: u32) -> i32
fn subgroupShuffleUp_1bb93f() {
  var res = subgroupShuffleUp(1i, 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_1bb93f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_1bb93f();
}
