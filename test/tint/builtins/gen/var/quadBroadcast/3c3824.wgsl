enable f16;
enable subgroups;

// fn quadBroadcast(e: vec<2, f16>, @const id: u32) -> vec<2, f16>
fn quadBroadcast_3c3824() {
  var arg_0 = vec2<f16>(1.h);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_3c3824();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_3c3824();
}
