// fn dpdyFine(f32) -> f32
fn dpdyFine_6eb673() {
  var arg_0 = 1.f;
  var res = dpdyFine(arg_0);
}

@fragment
fn fragment_main() {
  dpdyFine_6eb673();
}
