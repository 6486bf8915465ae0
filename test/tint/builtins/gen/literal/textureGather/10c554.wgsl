@group(0) @binding(0) var arg_0: texture_depth_cube;
@group(0) @binding(1) var arg_1: sampler;

// fn textureGather(texture: texture_depth_cube, sampler: sampler, coords: vec3<f32>) -> vec4<f32>
fn textureGather_10c554() {
  var res = textureGather(arg_0, arg_1, vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_10c554();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_10c554();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_10c554();
}
