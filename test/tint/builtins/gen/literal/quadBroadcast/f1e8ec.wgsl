enable subgroups;

// fn quadBroadcast(e: vec<3, u32>, @const id: i32) -> vec<3, u32>
fn quadBroadcast_f1e8ec() {
  var res = quadBroadcast(vec3<u32>(1u), 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_f1e8ec();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_f1e8ec();
}
