enable subgroups;

// fn subgroupBroadcast(value: vec<3, i32>, @const sourceLaneIndex: i32) -> vec<3, i32>
fn subgroupBroadcast_2b59c9() {
  var res = subgroupBroadcast(vec3<i32>(1i), 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_2b59c9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_2b59c9();
}
