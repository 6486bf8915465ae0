enable wgpu_int16;

// fn subgroupShuffleUp(value: i16, delta: u32) -> i16
fn subgroupShuffleUp_f54f3f() {
  var arg_0 = i16(1);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_f54f3f();
}
