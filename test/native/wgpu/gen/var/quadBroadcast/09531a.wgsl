// fn quadBroadcast(e: vec<4, u64>, @const id: u32) -> vec<4, u64>
fn quadBroadcast_09531a() {
  var arg_0 = vec4<u64>(1lu);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_09531a();
}
