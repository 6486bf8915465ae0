// fn faceForward(vec<2, fa>, vec<2, fa>, vec<2, fa>) -> vec<2, fa>
fn faceForward_b42ef3() {
  const arg_0 = vec2(1.);
  const arg_1 = vec2(1.);
  const arg_2 = vec2(1.);
  var res = faceForward(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  faceForward_b42ef3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  faceForward_b42ef3();
}

@compute @workgroup_size(1)
fn compute_main() {
  faceForward_b42ef3();
}
