// fn dpdx(vec<3, f32>) -> vec<3, f32>
fn dpdx_0763f7() {
  var arg_0 = vec3<f32>(1.f);
  var res = dpdx(arg_0);
}

@fragment
fn fragment_main() {
  dpdx_0763f7();
}
