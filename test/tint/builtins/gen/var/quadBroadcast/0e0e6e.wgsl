enable subgroups;

// fn quadBroadcast(e: vec<3, i32>, @const id: u32) -> vec<3, i32>
fn quadBroadcast_0e0e6e() {
  var arg_0 = vec3<i32>(1i);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_0e0e6e();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_0e0e6e();
}
