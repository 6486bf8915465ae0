enable subgroups;

// fn subgroupBroadcastFirst(value: vec<4, u32>) -> vec<4, u32>
fn subgroupBroadcastFirst_612d6f() {
  var res = subgroupBroadcastFirst(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_612d6f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_612d6f();
}
