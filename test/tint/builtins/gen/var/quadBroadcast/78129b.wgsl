enable f16;
enable subgroups;

// fn quadBroadcast(e: f16, @const id: i32) -> f16
fn quadBroadcast_78129b() {
  var arg_0 = 1.h;
  const arg_1 = 1i;
  var res = quadBroadcast(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  quadBroadcast_78129b();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_78129b();
}
