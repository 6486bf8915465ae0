// fn subgroupShuffleUp(value: vec<4, u64>, delta: u32) -> vec<4, u64>
fn subgroupShuffleUp_44a03f() {
  var arg_0 = vec4<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffleUp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleUp_44a03f();
}
