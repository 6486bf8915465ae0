// fn fwidthCoarse(vec<2, f32>) -> vec<2, f32>
fn fwidthCoarse_e653f7() {
  var res = fwidthCoarse(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidthCoarse_e653f7();
}
