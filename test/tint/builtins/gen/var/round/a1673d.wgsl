// fn round(vec<3, fa>) -> vec<3, fa>
fn round_a1673d() {
  const arg_0 = vec3(1.);
  var res = round(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  round_a1673d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  round_a1673d();
}

@compute @workgroup_size(1)
fn compute_main() {
  round_a1673d();
}
