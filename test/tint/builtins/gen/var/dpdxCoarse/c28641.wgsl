// fn dpdxCoarse(vec<4, f32>) -> vec<4, f32>
fn dpdxCoarse_c28641() {
  var arg_0 = vec4<f32>(1.f);
  var res = dpdxCoarse(arg_0);
}

@fragment
fn fragment_main() {
  dpdxCoarse_c28641();
}
