// fn dpdyFine(f32) -> f32
fn dpdyFine_6eb673() {
  var res = dpdyFine(1.f);
}

@fragment
fn fragment_main() {
  dpdyFine_6eb673();
}
