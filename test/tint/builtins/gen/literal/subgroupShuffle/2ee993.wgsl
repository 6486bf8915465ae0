enable subgroups;

// fn subgroupShuffle(value: vec<4, i32>, sourceLaneIndex: i32) -> vec<4, i32>
fn subgroupShuffle_2ee993() {
  var res = subgroupShuffle(vec4<i32>(1i), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_2ee993();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_2ee993();
}
