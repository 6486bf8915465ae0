enable subgroups;

// fn subgroupShuffle(value: vec<4, i32>, sourceLaneIndex: u32) -> vec<4, i32>
fn subgroupShuffle_e854d5() {
  var res = subgroupShuffle(vec4<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_e854d5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_e854d5();
}
