// fn fwidth(f32) -> f32
fn fwidth_df38ef() {
  var arg_0 = 1.f;
  var res = fwidth(arg_0);
}

@fragment
fn fragment_main() {
  fwidth_df38ef();
}
