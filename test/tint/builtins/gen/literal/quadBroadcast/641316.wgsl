enable subgroups;

// fn quadBroadcast(e: vec<2, u32>, @const id: i32) -> vec<2, u32>
fn quadBroadcast_641316() {
  var res = quadBroadcast(vec2<u32>(1u), 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_641316();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_641316();
}
