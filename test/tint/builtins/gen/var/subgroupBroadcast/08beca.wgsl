enable subgroups;

// fn subgroupBroadcast(value: f32, @const sourceLaneIndex: u32) -> f32
fn subgroupBroadcast_08beca() {
  var arg_0 = 1.f;
  const arg_1 = 1u;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_08beca();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_08beca();
}
