enable f16;

// fn inverseSqrt(vec<2, f16>) -> vec<2, f16>
fn inverseSqrt_5f51f8() {
  var res = inverseSqrt(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  inverseSqrt_5f51f8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  inverseSqrt_5f51f8();
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_5f51f8();
}
