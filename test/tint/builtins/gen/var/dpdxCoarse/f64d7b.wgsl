// fn dpdxCoarse(vec<3, f32>) -> vec<3, f32>
fn dpdxCoarse_f64d7b() {
  var arg_0 = vec3<f32>(1.f);
  var res = dpdxCoarse(arg_0);
}

@fragment
fn fragment_main() {
  dpdxCoarse_f64d7b();
}
