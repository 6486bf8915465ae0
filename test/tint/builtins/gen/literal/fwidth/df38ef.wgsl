// fn fwidth(f32) -> f32
fn fwidth_df38ef() {
  var res = fwidth(1.f);
}

@fragment
fn fragment_main() {
  fwidth_df38ef();
}
