// fn dpdx(vec<4, f32>) -> vec<4, f32>
fn dpdx_c487fa() {
  var arg_0 = vec4<f32>(1.f);
  var res = dpdx(arg_0);
}

@fragment
fn fragment_main() {
  dpdx_c487fa();
}
