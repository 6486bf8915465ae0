// fn fwidthFine(vec<3, f32>) -> vec<3, f32>
fn fwidthFine_523fdc() {
  var arg_0 = vec3<f32>(1.f);
  var res = fwidthFine(arg_0);
}

@fragment
fn fragment_main() {
  fwidthFine_523fdc();
}
