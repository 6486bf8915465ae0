enable f16;

// fn fma(vec<3, f16>, vec<3, f16>, vec<3, f16>) -> vec<3, f16>
fn fma_e7abdc() {
  var res = fma(vec3<f16>(1.h), vec3<f16>(1.h), vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fma_e7abdc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fma_e7abdc();
}

@compute @workgroup_size(1)
fn compute_main() {
  fma_e7abdc();
}
