enable f16;

// fn mix(vec<4, f16>, vec<4, f16>, vec<4, f16>) -> vec<4, f16>
fn mix_ee2468() {
  var res = mix(vec4<f16>(1.h), vec4<f16>(1.h), vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_ee2468();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_ee2468();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_ee2468();
}
