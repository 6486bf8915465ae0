enable f16;

// fn atan2(vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn atan2_93febc() {
  var res = atan2(vec2<f16>(1.h), vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan2_93febc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan2_93febc();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan2_93febc();
}
