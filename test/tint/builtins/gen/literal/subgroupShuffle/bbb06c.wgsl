enable subgroups;

// fn subgroupShuffle(value: vec<2, i32>, sourceLaneIndex: i32) -> vec<2, i32>
fn subgroupShuffle_bbb06c() {
  var res = subgroupShuffle(vec2<i32>(1i), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_bbb06c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_bbb06c();
}
