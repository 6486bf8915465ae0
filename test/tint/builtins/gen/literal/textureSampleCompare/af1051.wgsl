@group(0) @binding(0) var arg_0: texture_depth_2d_array;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureSampleCompare(texture: texture_depth_2d_array, sampler: sampler_comparison, coords: vec2<f32>, array_index: i32, depth_ref: f32, @const offset: vec2<i32>) -> f32
fn textureSampleCompare_af1051() {
  var res = textureSampleCompare(arg_0, arg_1, vec2<f32>(1.f), 1i, 1.f, vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  textureSampleCompare_af1051();
}
