@group(0) @binding(0) var arg_0: texture_depth_cube_array;
@group(0) @binding(1) var arg_1: sampler;

// fn textureGather(texture: texture_depth_cube_array, sampler: sampler, coords: vec3<f32>, array_index: i32) -> vec4<f32>
fn textureGather_43025d() {
  var res = textureGather(arg_0, arg_1, vec3<f32>(1.f), 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_43025d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_43025d();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_43025d();
}
