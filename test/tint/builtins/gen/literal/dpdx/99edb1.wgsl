// fn dpdx(vec<2, f32>) -> vec<2, f32>
fn dpdx_99edb1() {
  var res = dpdx(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdx_99edb1();
}
