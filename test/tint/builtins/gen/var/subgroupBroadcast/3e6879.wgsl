enable subgroups;

// fn subgroupBroadcast(value: vec<2, i32>, @const sourceLaneIndex: u32) -> vec<2, i32>
fn subgroupBroadcast_3e6879() {
  var arg_0 = vec2<i32>(1i);
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_3e6879();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_3e6879();
}
