// fn fwidthCoarse(vec<4, f32>) -> vec<4, f32>
fn fwidthCoarse_4e4fc4() {
  var arg_0 = vec4<f32>(1.f);
  var res = fwidthCoarse(arg_0);
}

@fragment
fn fragment_main() {
  fwidthCoarse_4e4fc4();
}
