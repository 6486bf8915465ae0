@group(0) @binding(0) var arg_0: texture_depth_cube;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureGatherCompare(texture: texture_depth_cube, sampler: sampler_comparison, coords: vec3<f32>, depth_ref: f32) -> vec4<f32>
fn textureGatherCompare_182fd4() {
  var arg_2 = vec3<f32>(1.f);
  var arg_3 = 1.f;
  var res = textureGatherCompare(arg_0, arg_1, arg_2, arg_3);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGatherCompare_182fd4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGatherCompare_182fd4();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGatherCompare_182fd4();
}
