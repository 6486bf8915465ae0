// fn dpdx(vec<2, f32>) -> vec<2, f32>
fn dpdx_99edb1() {
  var arg_0 = vec2<f32>(1.f);
  var res = dpdx(arg_0);
}

@fragment
fn fragment_main() {
  dpdx_99edb1();
}
