enable subgroups;

// fn quadBroadcast(e: vec<3, u32>, @const id: u32) -> vec<3, u32>
fn quadBroadcast_ae401e() {
  var arg_0 = vec3<u32>(1u);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_ae401e();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_ae401e();
}
