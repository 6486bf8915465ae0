enable subgroups;

// fn subgroupShuffleDown(value: u32, delta: u32) -> u32
fn subgroupShuffleDown_d90c2f() {
  var arg_0 = 1u;
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_d90c2f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_d90c2f();
}
