// fn dpdyCoarse(vec<4, f32>) -> vec<4, f32>
fn dpdyCoarse_445d24() {
  var arg_0 = vec4<f32>(1.f);
  var res = dpdyCoarse(arg_0);
}

@fragment
fn fragment_main() {
  dpdyCoarse_445d24();
}
