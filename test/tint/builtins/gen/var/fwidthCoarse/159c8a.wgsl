// fn fwidthCoarse(f32) -> f32
fn fwidthCoarse_159c8a() {
  var arg_0 = 1.f;
  var res = fwidthCoarse(arg_0);
}

@fragment
fn fragment_main() {
  fwidthCoarse_159c8a();
}
