enable subgroups;

// fn subgroupBroadcastFirst(value: vec<3, i32>) -> vec<3, i32>
fn subgroupBroadcastFirst_e820d4() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_e820d4();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_e820d4();
}
