// fn asin(vec<4, f32>) -> vec<4, f32>
fn asin_064953() {
  var res = asin(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asin_064953();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asin_064953();
}

@compute @workgroup_size(1)
fn compute_main() {
  asin_064953();
}
