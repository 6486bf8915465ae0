// fn fwidthCoarse(f32) -> f32
fn fwidthCoarse_159c8a() {
  var res = fwidthCoarse(1.f);
}

@fragment
fn fragment_main() {
  fwidthCoarse_159c8a();
}
