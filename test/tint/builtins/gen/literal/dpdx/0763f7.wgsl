// fn dpdx(vec<3, f32>) -> vec<3, f32>
fn dpdx_0763f7() {
  var res = dpdx(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  dpdx_0763f7();
}
