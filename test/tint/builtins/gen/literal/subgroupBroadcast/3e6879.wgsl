enable subgroups;

// fn subgroupBroadcast(value: vec<2, i32>, @const sourceLaneIndex: u32) -> vec<2, i32>
fn subgroupBroadcast_3e6879() {
  var res = subgroupBroadcast(vec2<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_3e6879();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_3e6879();
}
