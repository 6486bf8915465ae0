// fn dpdxFine(vec<2, f32>) -> vec<2, f32>
fn dpdxFine_9631de() {
  var arg_0 = vec2<f32>(1.f);
  var res = dpdxFine(arg_0);
}

@fragment
fn fragment_main() {
  dpdxFine_9631de();
}
