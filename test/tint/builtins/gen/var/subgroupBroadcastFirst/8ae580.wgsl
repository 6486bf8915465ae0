enable subgroups;

// fn subgroupBroadcastFirst(value: vec<4, f32>) -> vec<4, f32>
fn subgroupBroadcastFirst_8ae580() {
  var arg_0 = vec4<f32>(1.f);
  var res = subgroupBroadcastFirst(arg_0);
}

@fragment
fn fragment_main() {
  subgroupBroadcastFirst_8ae580();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcastFirst_8ae580();
}
