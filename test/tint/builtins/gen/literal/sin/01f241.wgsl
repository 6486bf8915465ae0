// fn sin(vec<3, f32>) -> vec<3, f32>
fn sin_01f241() {
  var res = sin(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sin_01f241();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sin_01f241();
}

@compute @workgroup_size(1)
fn compute_main() {
  sin_01f241();
}
