// fn dpdxFine(vec<4, f32>) -> vec<4, f32>
fn dpdxFine_8c5069() {
  var res = dpdxFine(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdxFine_8c5069();
}
