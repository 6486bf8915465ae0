// fn faceForward(vec<3, f32>, vec<3, f32>, vec<3, f32>) -> vec<3, f32>
fn faceForward_5afbd5() {
  var res = faceForward(vec3<f32>(1.f), vec3<f32>(1.f), vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  faceForward_5afbd5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  faceForward_5afbd5();
}

@compute @workgroup_size(1)
fn compute_main() {
  faceForward_5afbd5();
}
