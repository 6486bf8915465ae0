// fn fwidthFine(f32) -> f32
fn fwidthFine_f1742d() {
  var arg_0 = 1.f;
  var res = fwidthFine(arg_0);
}

@fragment
fn fragment_main() {
  fwidthFine_f1742d();
}
