// fn dpdy(f32) -> f32
fn dpdy_7f8d84() {
  var arg_0 = 1.f;
  var res = dpdy(arg_0);
}

@fragment
fn fragment_main() {
  dpdy_7f8d84();
}
