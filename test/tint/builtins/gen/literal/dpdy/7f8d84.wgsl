// fn dpdy(f32) -> f32
fn dpdy_7f8d84() {
  var res = dpdy(1.f);
}

@fragment
fn fragment_main() {
  dpdy_7f8d84();
}
