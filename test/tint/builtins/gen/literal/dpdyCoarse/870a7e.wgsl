// fn dpdyCoarse(f32) -> f32
fn dpdyCoarse_870a7e() {
  var res = dpdyCoarse(1.f);
}

@fragment
fn fragment_main() {
  dpdyCoarse_870a7e();
}
