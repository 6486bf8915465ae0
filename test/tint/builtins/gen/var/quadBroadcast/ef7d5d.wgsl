enable f16;
enable subgroups;

// fn quadBroadcast(e: vec<3, f16>, @const id: u32) -> vec<3, f16>
fn quadBroadcast_ef7d5d() {
  var arg_0 = vec3<f16>(1.h);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_ef7d5d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_ef7d5d();
}
