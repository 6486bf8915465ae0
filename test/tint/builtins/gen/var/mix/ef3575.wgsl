// fn mix(vec<2, fa>, vec<2, fa>, vec<2, fa>) -> vec<2, fa>
fn mix_ef3575() {
  const arg_0 = vec2(1.);
  const arg_1 = vec2(1.);
  const arg_2 = vec2(1.);
  var res = mix(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_ef3575();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_ef3575();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_ef3575();
}
