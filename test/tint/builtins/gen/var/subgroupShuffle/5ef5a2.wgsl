enable subgroups;

// fn subgroupShuffle(value: vec<2, u32>, sourceLaneIndex: u32) -> vec<2, u32>
fn subgroupShuffle_5ef5a2() {
  var arg_0 = vec2<u32>(1u);
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_5ef5a2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_5ef5a2();
}
