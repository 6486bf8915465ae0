enable f16;

// fn inverseSqrt(vec<4, f16>) -> vec<4, f16>
fn inverseSqrt_cbdc70() {
  var res = inverseSqrt(vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  inverseSqrt_cbdc70();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  inverseSqrt_cbdc70();
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_cbdc70();
}
