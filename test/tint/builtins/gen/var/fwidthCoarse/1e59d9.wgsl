// fn fwidthCoarse(vec<3, f32>) -> vec<3, f32>
fn fwidthCoarse_1e59d9() {
  var arg_0 = vec3<f32>(1.f);
  var res = fwidthCoarse(arg_0);
}

@fragment
fn fragment_main() {
  fwidthCoarse_1e59d9();
}
