// fn fwidthCoarse(vec<3, f32>) -> vec<3, f32>
fn fwidthCoarse_1e59d9() {
  var res = fwidthCoarse(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidthCoarse_1e59d9();
}
