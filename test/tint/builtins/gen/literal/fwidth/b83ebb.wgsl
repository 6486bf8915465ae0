// fn fwidth(vec<2, f32>) -> vec<2, f32>
fn fwidth_b83ebb() {
  var res = fwidth(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidth_b83ebb();
}
