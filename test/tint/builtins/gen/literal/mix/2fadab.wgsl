// fn mix(vec<2, f32>, vec<2, f32>, f32) -> vec<2, f32>
fn mix_2fadab() {
  var res = mix(vec2<f32>(1.f), vec2<f32>(1.f), 1.f);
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
