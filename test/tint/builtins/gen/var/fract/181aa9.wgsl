enable f16;

// fn fract(vec<2, f16>) -> vec<2, f16>
fn fract_181aa9() {
  var arg_0 = vec2<f16>(1.h);
  var res = fract(arg_0);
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
