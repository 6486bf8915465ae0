enable subgroups;

// fn quadBroadcast(e: vec<3, i32>, @const id: u32) -> vec<3, i32>
fn quadBroadcast_0e0e6e() {
  var res = quadBroadcast(vec3<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_0e0e6e();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_0e0e6e();
}
