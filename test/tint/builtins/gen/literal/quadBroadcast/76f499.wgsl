enable subgroups;

// fn quadBroadcast(e: vec<4, i32>, @const id: i32) -> vec<4, i32>
fn quadBroadcast_76f499() {
  var res = quadBroadcast(vec4<i32>(1i), 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_76f499();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_76f499();
}
