enable subgroups;

// fn subgroupShuffleUp(value: vec<2, i32>, delta: u32) -> vec<2, i32>
fn subgroupShuffleUp_db5bcb() {
  var arg_0 = vec2<i32>(1i);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_db5bcb();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_db5bcb();
}
