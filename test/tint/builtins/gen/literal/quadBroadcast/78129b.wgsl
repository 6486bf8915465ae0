enable f16;
enable subgroups;

// fn quadBroadcast(e: f16, @const id: i32) -> f16
fn quadBroadcast_78129b() {
  var res = quadBroadcast(1.h, 1i);
}

@fragment
fn fragment_main() {
  quadBroadcast_78129b();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_78129b();
}
