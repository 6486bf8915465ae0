enable subgroups;

// fn subgroupBroadcastFirst(value: vec<4, u32>) -> vec<4, u32>
fn subgroupBroadcastFirst_612d6f() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_612d6f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_612d6f();
}
