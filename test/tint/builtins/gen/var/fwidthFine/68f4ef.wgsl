// fn fwidthFine(vec<4, f32>) -> vec<4, f32>
fn fwidthFine_68f4ef() {
  var arg_0 = vec4<f32>(1.f);
  var res = fwidthFine(arg_0);
}

@fragment
fn fragment_main() {
  fwidthFine_68f4ef();
}
