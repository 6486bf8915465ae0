enable subgroups;

// fn subgroupBroadcast(value: vec<2, u32>, @const sourceLaneIndex: i32) -> vec<2, u32>
fn subgroupBroadcast_a279d7() {
  var res = subgroupBroadcast(vec2<u32>(1u), 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_a279d7();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_a279d7();
}
