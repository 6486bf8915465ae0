// fn dpdxCoarse(vec<4, f32>) -> vec<4, f32>
fn dpdxCoarse_c28641() {
  var res = dpdxCoarse(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdxCoarse_c28641();
}
