enable f16;
enable subgroups;

// fn subgroupBroadcastFirst(value: vec<3, f16>) -> vec<3, f16>
fn subgroupBroadcastFirst_0e58ec() {
  var res = subgroupBroadcastFirst(vec3<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_0e58ec();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_0e58ec();
}
