// fn dot(vec<2, fa>, vec<2, fa>) -> fa
fn dot_0d2c2e() {
  const arg_0 = vec2(1.);
  const arg_1 = vec2(1.);
  var res = dot(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_0d2c2e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_0d2c2e();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_0d2c2e();
}
