// fn dot(vec<2, f32>, vec<2, f32>) -> f32
fn dot_883f0e() {
  var res = dot(vec2<f32>(1.f), vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_883f0e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_883f0e();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_883f0e();
}
