// fn dpdyCoarse(vec<3, f32>) -> vec<3, f32>
fn dpdyCoarse_ae1873() {
  var res = dpdyCoarse(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdyCoarse_ae1873();
}
