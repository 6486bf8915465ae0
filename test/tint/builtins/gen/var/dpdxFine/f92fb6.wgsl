// fn dpdxFine(vec<3, f32>) -> vec<3, f32>
fn dpdxFine_f92fb6() {
  var arg_0 = vec3<f32>(1.f);
  var res = dpdxFine(arg_0);
}

@fragment
fn fragment_main() {
  dpdxFine_f92fb6();
}
