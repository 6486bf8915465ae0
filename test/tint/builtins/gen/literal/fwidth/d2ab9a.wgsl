// fn fwidth(vec<4, f32>) -> vec<4, f32>
fn fwidth_d2ab9a() {
  var res = fwidth(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidth_d2ab9a();
}
