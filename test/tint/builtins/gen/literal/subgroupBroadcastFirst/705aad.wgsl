enable f16;
enable subgroups;

// fn subgroupBroadcastFirst(value: vec<4, f16>) -> vec<4, f16>
fn subgroupBroadcastFirst_705aad() {
  var res = subgroupBroadcastFirst(vec4<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_705aad();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_705aad();
}
