// fn fwidthFine(f32) -> f32
fn fwidthFine_f1742d() {
  var res = fwidthFine(1.f);
}

@fragment
fn fragment_main() {
  fwidthFine_f1742d();
}
