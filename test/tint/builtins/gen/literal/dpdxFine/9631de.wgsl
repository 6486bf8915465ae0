// fn dpdxFine(vec<2, f32>) -> vec<2, f32>
fn dpdxFine_9631de() {
  var res = dpdxFine(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdxFine_9631de();
}
