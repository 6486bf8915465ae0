enable subgroups;

// fn subgroupShuffle(value: vec<2, i32>, sourceLaneIndex: i32) -> vec<2, i32>
fn subgroupShuffle_bbb06c() {
  var arg_0 = vec2<i32>(1i);
  var arg_1 = 1i;
  var res = subgroupShuffle(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupShuffle_bbb06c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_bbb06c();
}
