@group(0) @binding(0) var arg_0: texture_depth_cube_array;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSample(texture: texture_depth_cube_array, sampler: sampler, coords: vec3<f32>, array_index: i32) -> f32
fn textureSample_c2f4e8() {
  var res = textureSample(arg_0, arg_1, vec3<f32>(1.f), 1i);
}

@fragment
fn fragment_main() {
  textureSample_c2f4e8();
}
