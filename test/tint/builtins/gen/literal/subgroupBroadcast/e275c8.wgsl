enable subgroups;

// fn subgroupBroadcast(value: vec<3, i32>, @const sourceLaneIndex: u32) -> vec<3, i32>
fn subgroupBroadcast_e275c8() {
  var res = subgroupBroadcast(vec3<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_e275c8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_e275c8();
}
