enable f16;
enable subgroups;

// fn subgroupBroadcastFirst(value: vec<2, f16>) -> vec<2, f16>
fn subgroupBroadcastFirst_a11307() {
  var res = subgroupBroadcastFirst(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_a11307();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_a11307();
}
