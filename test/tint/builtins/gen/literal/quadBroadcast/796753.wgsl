enable f16;
enable subgroups;

// fn quadBroadcast(e: vec<3, f16>, @const id: i32) -> vec<3, f16>
fn quadBroadcast_796753() {
  var res = quadBroadcast(vec3<f16>(1.h), 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_796753();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_796753();
}
