// fn dpdx(f32) -> f32
fn dpdx_e263de() {
  var arg_0 = 1.f;
  var res = dpdx(arg_0);
}

@fragment
fn fragment_main() {
  dpdx_e263de();
}
