enable subgroups;

// fn quadBroadcast(e: vec<4, u32>, @const id: i32) -> vec<4, u32>
fn quadBroadcast_b68331() {
  var res = quadBroadcast(vec4<u32>(1u), 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_b68331();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_b68331();
}
