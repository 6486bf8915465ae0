enable f16;
enable subgroups;

// fn quadBroadcast(e: vec<3, f16>, @const id: u32) -> vec<3, f16>
fn quadBroadcast_ef7d5d() {
  var res = quadBroadcast(vec3<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_ef7d5d();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_ef7d5d();
}
