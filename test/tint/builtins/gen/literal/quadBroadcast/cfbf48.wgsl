enable subgroups;

// fn quadBroadcast(e: vec<2, f32>, @const id: i32) -> vec<2, f32>
fn quadBroadcast_cfbf48() {
  var res = quadBroadcast(vec2<f32>(1.f), 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_cfbf48();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_cfbf48();
}
