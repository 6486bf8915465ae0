enable subgroups;

// fn subgroupShuffleUp(value: i32, delta: u32) -> i32
fn subgroupShuffleUp_1bb93f() {
  var arg_0 = 1i;
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_1bb93f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_1bb93f();
}
