enable subgroups;

// fn quadBroadcast(e: vec<4, i32>, @const id: u32) -> vec<4, i32>
fn quadBroadcast_bed00b() {
  var res = quadBroadcast(vec4<i32>(1i), 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_bed00b();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_bed00b();
}
