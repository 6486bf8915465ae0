// fn subgroupShuffle(value: vec<3, u64>, sourceLaneIndex: u32) -> vec<3, u64>
fn subgroupShuffle_f068dd() {
  var arg_0 = vec3<u64>(1lu);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_f068dd();
}
