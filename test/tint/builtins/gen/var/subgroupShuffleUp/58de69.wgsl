enable subgroups;

// fn subgroupShuffleUp(value: vec<2, u32>, delta: u32) -> vec<2, u32>
fn subgroupShuffleUp_58de69() {
  var arg_0 = vec2<u32>(1u);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffleUp_58de69();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_58de69();
}
