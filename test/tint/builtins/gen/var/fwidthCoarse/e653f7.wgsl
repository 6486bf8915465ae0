// fn fwidthCoarse(vec<2, f32>) -> vec<2, f32>
fn fwidthCoarse_e653f7() {
  var arg_0 = vec2<f32>(1.f);
  var res = fwidthCoarse(arg_0);
}

@fragment
fn fragment_main() {
  fwidthCoarse_e653f7();
}
