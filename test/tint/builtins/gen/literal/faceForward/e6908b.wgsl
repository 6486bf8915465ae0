// fn faceForward(vec<2, f32>, vec<2, f32>, vec<2, f32>) -> vec<2, f32>
fn faceForward_e6908b() {
  var res = faceForward(vec2<f32>(1.f), vec2<f32>(1.f), vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  faceForward_e6908b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  faceForward_e6908b();
}

@compute @workgroup_size(1)
fn compute_main() {
  faceForward_e6908b();
}
