// fn fwidth(vec<4, f32>) -> vec<4, f32>
fn fwidth_d2ab9a() {
  var arg_0 = vec4<f32>(1.f);
  var res = fwidth(arg_0);
}

@fragment
fn fragment_main() {
  fwidth_d2ab9a();
}
