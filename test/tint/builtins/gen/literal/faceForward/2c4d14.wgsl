// fn faceForward(vec<4, fa>, vec<4, fa>, vec<4, fa>) -> vec<4, fa>
fn faceForward_2c4d14() {
  var res = faceForward(vec4(1.), vec4(1.), vec4(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  faceForward_2c4d14();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  faceForward_2c4d14();
}

@compute @workgroup_size(1)
fn compute_main() {
  faceForward_2c4d14();
}
