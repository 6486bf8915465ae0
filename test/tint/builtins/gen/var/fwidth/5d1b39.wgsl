// fn fwidth(vec<3, f32>) -> vec<3, f32>
fn fwidth_5d1b39() {
  var arg_0 = vec3<f32>(1.f);
  var res = fwidth(arg_0);
}

@fragment
fn fragment_main() {
  fwidth_5d1b39();
}
