// fn dpdyFine(vec<4, f32>) -> vec<4, f32>
fn dpdyFine_d0a648() {
  var arg_0 = vec4<f32>(1.f);
  var res = dpdyFine(arg_0);
}

@fragment
fn fragment_main() {
  dpdyFine_d0a648();
}
