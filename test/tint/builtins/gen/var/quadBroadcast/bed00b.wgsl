enable subgroups;

// fn quadBroadcast(e: vec<4, i32>, @const id: u32) -> vec<4, i32>
fn quadBroadcast_bed00b() {
  var arg_0 = vec4<i32>(1i);
  const arg_1 = 1u;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_bed00b();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_bed00b();
}
