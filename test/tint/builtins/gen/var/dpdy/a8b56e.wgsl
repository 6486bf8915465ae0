// fn dpdy(vec<2, f32>) -> vec<2, f32>
fn dpdy_a8b56e() {
  var arg_0 = vec2<f32>(1.f);
  var res = dpdy(arg_0);
}

@fragment
fn fragment_main() {
  dpdy_a8b56e();
}
