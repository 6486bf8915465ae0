enable subgroups;

// fn subgroupBroadcast(value: f32, @const sourceLaneIndex: i32) -> f32
fn subgroupBroadcast_867093() {
  var arg_0 = 1.f;
  const arg_1 = 1i;
  var res = subgroupBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_867093();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_867093();
}
