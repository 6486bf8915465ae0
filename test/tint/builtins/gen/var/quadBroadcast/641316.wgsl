enable subgroups;

// fn quadBroadcast(e: vec<2, u32>, @const id: i32) -> vec<2, u32>
fn quadBroadcast_641316() {
  var arg_0 = vec2<u32>(1u);
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_641316();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_641316();
}
