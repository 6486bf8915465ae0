// fn dpdx(vec<4, f32>) -> vec<4, f32>
fn dpdx_c487fa() {
  var res = dpdx(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdx_c487fa();
}
