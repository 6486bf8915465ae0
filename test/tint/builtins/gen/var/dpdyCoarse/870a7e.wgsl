// fn dpdyCoarse(f32) -> f32
fn dpdyCoarse_870a7e() {
  var arg_0 = 1.f;
  var res = dpdyCoarse(arg_0);
}

@fragment
fn fragment_main() {
  dpdyCoarse_870a7e();
}
