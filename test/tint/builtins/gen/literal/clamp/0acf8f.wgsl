// fn clamp(vec<2, f32>, vec<2, f32>, vec<2, f32>) -> vec<2, f32>
fn clamp_0acf8f() {
  var res = clamp(vec2<f32>(1.f), vec2<f32>(1.f), vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_0acf8f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_0acf8f();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_0acf8f();
}
