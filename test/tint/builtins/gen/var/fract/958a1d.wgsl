enable f16;

// fn fract(vec<3, f16>) -> vec<3, f16>
fn fract_958a1d() {
  var arg_0 = vec3<f16>(1.h);
  var res = fract(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  fract_958a1d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  fract_958a1d();
}

@compute @workgroup_size(1)
fn compute_main() {
  fract_958a1d();
}
