// fn dpdx(f32) -> f32
fn dpdx_e263de() {
  var res = dpdx(1.f);
}

@fragment
fn fragment_main() {
  dpdx_e263de();
}
