// fn fwidth(vec<2, f32>) -> vec<2, f32>
fn fwidth_b83ebb() {
  var arg_0 = vec2<f32>(1.f);
  var res = fwidth(arg_0);
}

@fragment
fn fragment_main() {
  fwidth_b83ebb();
}
