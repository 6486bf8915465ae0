// fn mix(vec<3, f32>, vec<3, f32>, f32) -> vec<3, f32>
fn mix_315264() {
  var res = mix(vec3<f32>(1.f), vec3<f32>(1.f), 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_315264();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_315264();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_315264();
}
