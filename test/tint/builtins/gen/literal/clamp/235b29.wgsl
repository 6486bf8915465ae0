enable f16;

// fn clamp(vec<2, f16>, vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn clamp_235b29() {
  var res = clamp(vec2<f16>(1.h), vec2<f16>(1.h), vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_235b29();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_235b29();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_235b29();
}
