enable f16;
enable subgroups;

// fn subgroupShuffleDown(value: f16, delta: u32) -> f16
fn subgroupShuffleDown_9c6714() {
  var arg_0 = 1.h;
  var arg_1 = 1u;
  var res = subgroupShuffleDown(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleDown_9c6714();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleDown_9c6714();
}
