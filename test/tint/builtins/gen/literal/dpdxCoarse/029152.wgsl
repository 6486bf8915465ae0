// fn dpdxCoarse(f32) -> f32
fn dpdxCoarse_029152() {
  var res = dpdxCoarse(1.f);
}

@fragment
fn fragment_main() {
  dpdxCoarse_029152();
}
