// fn subgroupShuffle(value: vec<2, u64>, sourceLaneIndex: u32) -> vec<2, u64>
fn subgroupShuffle_490772() {
  var arg_0 = vec2<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_490772();
}
