// fn dpdyFine(vec<3, f32>) -> vec<3, f32>
fn dpdyFine_1fb7ab() {
  var arg_0 = vec3<f32>(1.f);
  var res = dpdyFine(arg_0);
}

@fragment
fn fragment_main() {
  dpdyFine_1fb7ab();
}
