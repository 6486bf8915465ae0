// fn dpdxFine(vec<4, f32>) -> vec<4, f32>
fn dpdxFine_8c5069() {
  var arg_0 = vec4<f32>(1.f);
  var res = dpdxFine(arg_0);
}

@fragment
fn fragment_main() {
  dpdxFine_8c5069();
}
