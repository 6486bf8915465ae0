enable subgroups;

// fn subgroupBroadcast(value: vec<3, u32>, @const sourceLaneIndex: i32) -> vec<3, u32>
fn subgroupBroadcast_34ae44() {
  var res = subgroupBroadcast(vec3<u32>(1u), 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_34ae44();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_34ae44();
}
