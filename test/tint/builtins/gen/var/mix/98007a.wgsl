// fn mix(vec<4, fa>, vec<4, fa>, vec<4, fa>) -> vec<4, fa>
fn mix_98007a() {
  const arg_0 = vec4(1.);
  const arg_1 = vec4(1.);
  const arg_2 = vec4(1.);
  var res = mix(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_98007a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_98007a();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_98007a();
}
