enable f16;

// fn faceForward(vec<2, f16>, vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn faceForward_fb0f2e() {
  var res = faceForward(vec2<f16>(1.h), vec2<f16>(1.h), vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  faceForward_fb0f2e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  faceForward_fb0f2e();
}

@compute @workgroup_size(1)
fn compute_main() {
  faceForward_fb0f2e();
}
