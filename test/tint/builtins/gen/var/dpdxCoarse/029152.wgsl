// fn dpdxCoarse(f32) -> f32
fn dpdxCoarse_029152() {
  var arg_0 = 1.f;
  var res = dpdxCoarse(arg_0);
}

@fragment
fn fragment_main() {
  dpdxCoarse_029152();
}
