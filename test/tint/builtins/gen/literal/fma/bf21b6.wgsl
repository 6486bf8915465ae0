enable f16;

// fn fma(vec<2, f16>, vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn fma_bf21b6() {
  var res = fma(vec2<f16>(1.h), vec2<f16>(1.h), vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fma_bf21b6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fma_bf21b6();
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_bf21b6();
}
