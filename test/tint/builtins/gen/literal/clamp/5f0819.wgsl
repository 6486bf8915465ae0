// fn clamp(vec<3, i32>, vec<3, i32>, vec<3, i32>) -> vec<3, i32>
fn clamp_5f0819() {
  var res = clamp(vec3<i32>(1i), vec3<i32>(1i), vec3<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_5f0819();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_5f0819();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_5f0819();
}
