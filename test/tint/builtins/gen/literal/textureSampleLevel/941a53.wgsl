@group(0) @binding(0) var arg_0: texture_depth_cube_array;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleLevel(texture: texture_depth_cube_array, sampler: sampler, coords: vec3<f32>, array_index: u32, level: u32) -> f32
fn textureSampleLevel_941a53() {
  var res = textureSampleLevel(arg_0, arg_1, vec3<f32>(1.f), 1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleLevel_941a53();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleLevel_941a53();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleLevel_941a53();
}
