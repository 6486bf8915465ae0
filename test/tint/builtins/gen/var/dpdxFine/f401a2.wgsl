// fn dpdxFine(f32) -> f32
fn dpdxFine_f401a2() {
  var arg_0 = 1.f;
  var res = dpdxFine(arg_0);
}

@fragment
fn fragment_main() {
  dpdxFine_f401a2();
}
