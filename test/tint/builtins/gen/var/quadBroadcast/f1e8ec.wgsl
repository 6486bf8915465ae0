enable subgroups;

// fn quadBroadcast(e: vec<3, u32>, @const id: i32) -> vec<3, u32>
fn quadBroadcast_f1e8ec() {
  var arg_0 = vec3<u32>(1u);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_f1e8ec();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_f1e8ec();
}
