enable subgroups;

// fn subgroupBroadcastFirst(value: vec<3, i32>) -> vec<3, i32>
fn subgroupBroadcastFirst_e820d4() {
  var res = subgroupBroadcastFirst(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_e820d4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_e820d4();
}
