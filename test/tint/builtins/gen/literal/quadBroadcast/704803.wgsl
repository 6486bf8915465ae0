enable subgroups;

// fn quadBroadcast(e: vec<3, i32>, @const id: i32) -> vec<3, i32>
fn quadBroadcast_704803() {
  var res = quadBroadcast(vec3<i32>(1i), 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_704803();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_704803();
}
