enable subgroups;

// fn subgroupBroadcastFirst(value: vec<4, i32>) -> vec<4, i32>
fn subgroupBroadcastFirst_9dccee() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_9dccee();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_9dccee();
}
