// fn sinh(vec<3, f32>) -> vec<3, f32>
fn sinh_c9a5eb() {
  var res = sinh(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sinh_c9a5eb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sinh_c9a5eb();
}

@compute @workgroup_size(1)
fn compute_main() {
  sinh_c9a5eb();
}
