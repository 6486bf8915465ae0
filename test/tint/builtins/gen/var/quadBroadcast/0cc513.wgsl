enable subgroups;

// fn quadBroadcast(e: vec<3, f32>, @const id: u32) -> vec<3, f32>
fn quadBroadcast_0cc513() {
  var arg_0 = vec3<f32>(1.f);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_0cc513();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_0cc513();
}
