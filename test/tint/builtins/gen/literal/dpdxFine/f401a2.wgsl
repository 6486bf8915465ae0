// fn dpdxFine(f32) -> f32
fn dpdxFine_f401a2() {
  var res = dpdxFine(1.f);
}

@fragment
fn fragment_main() {
  dpdxFine_f401a2();
}
