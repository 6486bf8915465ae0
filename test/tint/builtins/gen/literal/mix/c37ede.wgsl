// fn mix(vec<4, f32>, vec<4, f32>, vec<4, f32>) -> vec<4, f32>
fn mix_c37ede() {
  var res = mix(vec4<f32>(1.f), vec4<f32>(1.f), vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_c37ede();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_c37ede();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_c37ede();
}
