enable subgroups;

// fn quadBroadcast(e: vec<4, f32>, @const id: i32) -> vec<4, f32>
fn quadBroadcast_9d802c() {
  var res = quadBroadcast(vec4<f32>(1.f), 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_9d802c();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_9d802c();
}
