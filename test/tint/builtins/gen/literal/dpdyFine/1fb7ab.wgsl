// fn dpdyFine(vec<3, f32>) -> vec<3, f32>
fn dpdyFine_1fb7ab() {
  var res = dpdyFine(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdyFine_1fb7ab();
}
