enable subgroups;

// fn quadBroadcast(e: vec<3, f32>, @const id: i32) -> vec<3, f32>
fn quadBroadcast_355db5() {
  var arg_0 = vec3<f32>(1.f);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_355db5();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_355db5();
}
