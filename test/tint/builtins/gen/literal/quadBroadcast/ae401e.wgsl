enable subgroups;

// fn quadBroadcast(e: vec<3, u32>, @const id: u32) -> vec<3, u32>
fn quadBroadcast_ae401e() {
  var res = quadBroadcast(vec3<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_ae401e();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_ae401e();
}
