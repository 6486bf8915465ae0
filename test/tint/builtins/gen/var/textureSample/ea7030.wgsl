@group(0) @binding(0) var arg_0: texture_depth_cube;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSample(texture: texture_depth_cube, sampler: sampler, coords: vec3<f32>) -> f32
fn textureSample_ea7030() {
  var arg_2 = vec3<f32>(1.f);
  var res = textureSample(arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  textureSample_ea7030();
}
