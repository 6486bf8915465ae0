// fn fwidthFine(vec<4, f32>) -> vec<4, f32>
fn fwidthFine_68f4ef() {
  var res = fwidthFine(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidthFine_68f4ef();
}
