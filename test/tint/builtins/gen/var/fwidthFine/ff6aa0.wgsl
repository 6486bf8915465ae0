// fn fwidthFine(vec<2, f32>) -> vec<2, f32>
fn fwidthFine_ff6aa0() {
  var arg_0 = vec2<f32>(1.f);
  var res = fwidthFine(arg_0);
}

@fragment
fn fragment_main() {
  fwidthFine_ff6aa0();
}
