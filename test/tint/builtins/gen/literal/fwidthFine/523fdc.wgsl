// fn fwidthFine(vec<3, f32>) -> vec<3, f32>
fn fwidthFine_523fdc() {
  var res = fwidthFine(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  fwidthFine_523fdc();
}
