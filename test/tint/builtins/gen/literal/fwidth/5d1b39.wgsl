// fn fwidth(vec<3, f32>) -> vec<3, f32>
fn fwidth_5d1b39() {
  var res = fwidth(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidth_5d1b39();
}
