// fn dpdyCoarse(vec<3, f32>) -> vec<3, f32>
fn dpdyCoarse_ae1873() {
  var arg_0 = vec3<f32>(1.f);
  var res = dpdyCoarse(arg_0);
}

@fragment
fn fragment_main() {
  dpdyCoarse_ae1873();
}
