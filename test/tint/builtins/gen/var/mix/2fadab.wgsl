// fn mix(vec<2, f32>, vec<2, f32>, f32) -> vec<2, f32>
fn mix_2fadab() {
  var arg_0 = vec2<f32>(1.f);
  var arg_1 = vec2<f32>(1.f);
  var arg_2 = 1.f;
  var res = mix(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_2fadab();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_2fadab();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_2fadab();
}
