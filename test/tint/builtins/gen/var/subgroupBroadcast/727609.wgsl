enable subgroups;

// fn subgroupBroadcast(value: vec<4, u32>, @const sourceLaneIndex: i32) -> vec<4, u32>
fn subgroupBroadcast_727609() {
  var arg_0 = vec4<u32>(1u);
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_727609();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_727609();
}
