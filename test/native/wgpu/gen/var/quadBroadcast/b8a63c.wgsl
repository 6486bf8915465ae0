// fn quadBroadcast(e: vec<2, u64>, @const id: u32) -> vec<2, u64>
fn quadBroadcast_b8a63c() {
  var arg_0 = vec2<u64>(1lu);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_b8a63c();
}
