// fn dpdyCoarse(vec<4, f32>) -> vec<4, f32>
fn dpdyCoarse_445d24() {
  var res = dpdyCoarse(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdyCoarse_445d24();
}
