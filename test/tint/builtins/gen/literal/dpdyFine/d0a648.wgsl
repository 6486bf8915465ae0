// fn dpdyFine(vec<4, f32>) -> vec<4, f32>
fn dpdyFine_d0a648() {
  var res = dpdyFine(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdyFine_d0a648();
}
