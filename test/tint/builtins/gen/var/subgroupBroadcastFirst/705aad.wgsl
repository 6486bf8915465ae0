enable f16;
enable subgroups;

// fn subgroupBroadcastFirst(value: vec<4, f16>) -> vec<4, f16>
fn subgroupBroadcastFirst_705aad() {
  var arg_0 = vec4<f16>(1.h);
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_705aad();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_705aad();
}
