// fn dpdxFine(vec<3, f32>) -> vec<3, f32>
fn dpdxFine_f92fb6() {
  var res = dpdxFine(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdxFine_f92fb6();
}
