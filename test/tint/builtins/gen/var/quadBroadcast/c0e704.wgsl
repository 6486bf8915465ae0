enable subgroups;

// fn quadBroadcast(e: vec<2, i32>, @const id: i32) -> vec<2, i32>
fn quadBroadcast_c0e704() {
  var arg_0 = vec2<i32>(1i);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_c0e704();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_c0e704();
}
