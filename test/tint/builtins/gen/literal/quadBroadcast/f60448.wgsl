enable subgroups;

// fn quadBroadcast(e: vec<2, u32>, @const id: u32) -> vec<2, u32>
fn quadBroadcast_f60448() {
  var res = quadBroadcast(vec2<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_f60448();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_f60448();
}
