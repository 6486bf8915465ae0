// fn fwidthCoarse(vec<4, f32>) -> vec<4, f32>
fn fwidthCoarse_4e4fc4() {
  var res = fwidthCoarse(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidthCoarse_4e4fc4();
}
