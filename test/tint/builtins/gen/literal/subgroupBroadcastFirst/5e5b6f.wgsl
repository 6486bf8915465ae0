enable subgroups;

// fn subgroupBroadcastFirst(value: vec<3, u32>) -> vec<3, u32>
fn subgroupBroadcastFirst_5e5b6f() {
  var res = subgroupBroadcastFirst(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_5e5b6f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_5e5b6f();
}
