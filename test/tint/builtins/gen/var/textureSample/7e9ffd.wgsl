@group(0) @binding(0) var arg_0: texture_depth_2d_array;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSample(texture: texture_depth_2d_array, sampler: sampler, coords: vec2<f32>, array_index: i32) -> f32
fn textureSample_7e9ffd() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1i;
  var res = textureSample(arg_0, arg_1, arg_2, arg_3);
}

@fragment
fn fragment_main() {
  textureSample_7e9ffd();
}
