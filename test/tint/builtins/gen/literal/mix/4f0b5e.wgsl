// fn mix(f32, f32, f32) -> f32
fn mix_4f0b5e() {
  var res = mix(1.f, 1.f, 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_4f0b5e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_4f0b5e();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_4f0b5e();
}
