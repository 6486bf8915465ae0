// fn asin(vec<3, f32>) -> vec<3, f32>
fn asin_8cd9c9() {
  var res = asin(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asin_8cd9c9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asin_8cd9c9();
}

@compute @workgroup_size(1)
fn compute_main() {
  asin_8cd9c9();
}
