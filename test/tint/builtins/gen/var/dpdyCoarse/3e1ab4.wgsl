// fn dpdyCoarse(vec<2, f32>) -> vec<2, f32>
fn dpdyCoarse_3e1ab4() {
  var arg_0 = vec2<f32>(1.f);
  var res = dpdyCoarse(arg_0);
}

@fragment
fn fragment_main() {
  dpdyCoarse_3e1ab4();
}
