enable subgroups;

// fn subgroupBroadcast(value: vec<4, u32>, @const sourceLaneIndex: u32) -> vec<4, u32>
fn subgroupBroadcast_279027() {
  var arg_0 = vec4<u32>(1u);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_279027();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_279027();
}
