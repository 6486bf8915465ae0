// fn dpdyCoarse(vec<2, f32>) -> vec<2, f32>
fn dpdyCoarse_3e1ab4() {
  var res = dpdyCoarse(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdyCoarse_3e1ab4();
}
