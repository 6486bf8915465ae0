// fn dpdxCoarse(vec<3, f32>) -> vec<3, f32>
fn dpdxCoarse_f64d7b() {
  var res = dpdxCoarse(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdxCoarse_f64d7b();
}
