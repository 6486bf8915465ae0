// fn dpdy(vec<2, f32>) -> vec<2, f32>
fn dpdy_a8b56e() {
  var res = dpdy(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdy_a8b56e();
}
