// fn dpdyFine(vec<2, f32>) -> vec<2, f32>
fn dpdyFine_df33aa() {
  var res = dpdyFine(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdyFine_df33aa();
}
