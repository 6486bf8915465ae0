enable subgroups;

// fn subgroupBroadcast(value: f32, @const sourceLaneIndex: i32) -> f32
fn subgroupBroadcast_867093() {
  var res = subgroupBroadcast(1.f, 1i);
}

@fragment
fn fragment_main() {
  subgroupBroadcast_867093();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupBroadcast_867093();
}
