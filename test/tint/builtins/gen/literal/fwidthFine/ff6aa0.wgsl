// fn fwidthFine(vec<2, f32>) -> vec<2, f32>
fn fwidthFine_ff6aa0() {
  var res = fwidthFine(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidthFine_ff6aa0();
}
