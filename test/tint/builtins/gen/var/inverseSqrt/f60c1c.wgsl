// fn inverseSqrt(vec<2, fa>) -> vec<2, fa>
fn inverseSqrt_f60c1c() {
  const arg_0 = vec2(1.);
  var res = inverseSqrt(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  inverseSqrt_f60c1c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  inverseSqrt_f60c1c();
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_f60c1c();
}
