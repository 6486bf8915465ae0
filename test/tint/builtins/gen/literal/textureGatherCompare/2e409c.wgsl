@group(0) @binding(0) var arg_0: texture_depth_cube_array;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureGatherCompare(texture: texture_depth_cube_array, sampler: sampler_comparison, coords: vec3<f32>, array_index: u32, depth_ref: f32) -> vec4<f32>
fn textureGatherCompare_2e409c() {
  var res = textureGatherCompare(arg_0, arg_1, vec3<f32>(1.f), 1u, 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGatherCompare_2e409c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGatherCompare_2e409c();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGatherCompare_2e409c();
}
