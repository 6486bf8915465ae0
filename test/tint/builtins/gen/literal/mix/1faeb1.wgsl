// fn mix(vec<4, f32>, vec<4, f32>, f32) -> vec<4, f32>
fn mix_1faeb1() {
  var res = mix(vec4<f32>(1.f), vec4<f32>(1.f), 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_1faeb1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_1faeb1();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_1faeb1();
}
