enable subgroups;

// fn subgroupShuffle(value: vec<4, u32>, sourceLaneIndex: i32) -> vec<4, u32>
fn subgroupShuffle_e13c81() {
  var arg_0 = vec4<u32>(1u);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_e13c81();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_e13c81();
}
