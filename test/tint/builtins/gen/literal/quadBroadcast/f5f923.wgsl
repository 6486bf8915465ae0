enable subgroups;

// fn quadBroadcast(e: vec<2, i32>, @const id: u32) -> vec<2, i32>
fn quadBroadcast_f5f923() {
  var res = quadBroadcast(vec2<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_f5f923();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_f5f923();
}
