// fn dpdxCoarse(vec<2, f32>) -> vec<2, f32>
fn dpdxCoarse_9581cf() {
  var arg_0 = vec2<f32>(1.f);
  var res = dpdxCoarse(arg_0);
}

@fragment
fn fragment_main() {
  dpdxCoarse_9581cf();
}
