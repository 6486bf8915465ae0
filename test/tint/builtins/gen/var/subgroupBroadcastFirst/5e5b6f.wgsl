enable subgroups;

// fn subgroupBroadcastFirst(value: vec<3, u32>) -> vec<3, u32>
fn subgroupBroadcastFirst_5e5b6f() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_5e5b6f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_5e5b6f();
}
