// fn subgroupShuffle(value: vec<4, u64>, sourceLaneIndex: i32) -> vec<4, u64>
fn subgroupShuffle_bf6d2d() {
  var arg_0 = vec4<u64>(1lu);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_bf6d2d();
}
