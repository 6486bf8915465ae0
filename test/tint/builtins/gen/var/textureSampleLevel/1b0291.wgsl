@group(0) @binding(0) var arg_0: texture_depth_cube;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleLevel(texture: texture_depth_cube, sampler: sampler, coords: vec3<f32>, level: i32) -> f32
fn textureSampleLevel_1b0291() {
  var arg_2 = vec3<f32>(1.f);
  var arg_3 = 1i;
  var res = textureSampleLevel(arg_0, arg_1, arg_2, arg_3);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleLevel_1b0291();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleLevel_1b0291();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleLevel_1b0291();
}
