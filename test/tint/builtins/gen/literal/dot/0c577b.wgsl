// fn dot(vec<4, f32>, vec<4, f32>) -> f32
fn dot_0c577b() {
  var res = dot(vec4<f32>(1.f), vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_0c577b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_0c577b();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_0c577b();
}
