enable subgroups;

// fn subgroupShuffle(value: vec<3, u32>, sourceLaneIndex: u32) -> vec<3, u32>
fn subgroupShuffle_4f5711() {
  var arg_0 = vec3<u32>(1u);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_4f5711();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_4f5711();
}
