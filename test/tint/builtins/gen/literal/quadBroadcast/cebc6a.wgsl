enable f16;
enable subgroups;

// fn quadBroadcast(e: f16, @const id: u32) -> f16
fn quadBroadcast_cebc6a() {
  var res = quadBroadcast(1.h, 1u);
}

@fragment
fn fragment_main() {
  quadBroadcast_cebc6a();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadBroadcast_cebc6a();
}
