// fn dpdxCoarse(vec<2, f32>) -> vec<2, f32>
fn dpdxCoarse_9581cf() {
  var res = dpdxCoarse(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdxCoarse_9581cf();
}
