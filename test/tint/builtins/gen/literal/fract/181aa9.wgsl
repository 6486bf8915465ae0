enable f16;

// fn fract(vec<2, f16>) -> vec<2, f16>
fn fract_181aa9() {
  var res = fract(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fract_181aa9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fract_181aa9();
}

@compute @workgroup_size(1)
fn compute_main() {
  fract_181aa9();
}
