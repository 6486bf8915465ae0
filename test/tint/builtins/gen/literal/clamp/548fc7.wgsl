// fn clamp(vec<3, u32>, vec<3, u32>, vec<3, u32>) -> vec<3, u32>
fn clamp_548fc7() {
  var res = clamp(vec3<u32>(1u), vec3<u32>(1u), vec3<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_548fc7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_548fc7();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_548fc7();
}
