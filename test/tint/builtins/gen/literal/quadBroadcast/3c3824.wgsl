enable f16;
enable subgroups;

// fn quadBroadcast(e: vec<2, f16>, @const id: u32) -> vec<2, f16>
fn quadBroadcast_3c3824() {
  var res = quadBroadcast(vec2<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_3c3824();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_3c3824();
}
