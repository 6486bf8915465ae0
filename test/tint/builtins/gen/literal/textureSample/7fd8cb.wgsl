@group(0) @binding(0) var arg_0: texture_depth_cube_array;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSample(texture: texture_depth_cube_array, sampler: sampler, coords: vec3<f32>, array_index: u32) -> f32
fn textureSample_7fd8cb() {
  var res = textureSample(arg_0, arg_1, vec3<f32>(1.f), 1u);
}

@fragment
fn fragment_main() {
  textureSample_7fd8cb();
}
