enable subgroups;

// fn subgroupShuffle(value: vec<3, u32>, sourceLaneIndex: i32) -> vec<3, u32>
fn subgroupShuffle_4cbb69() {
  var arg_0 = vec3<u32>(1u);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_4cbb69();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_4cbb69();
}
