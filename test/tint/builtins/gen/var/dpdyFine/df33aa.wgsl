// fn dpdyFine(vec<2, f32>) -> vec<2, f32>
fn dpdyFine_df33aa() {
  var arg_0 = vec2<f32>(1.f);
  var res = dpdyFine(arg_0);
}

@fragment
fn fragment_main() {
  dpdyFine_df33aa();
}
