@group(0) @binding(0) var arg_0: texture_depth_2d;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureSampleCompare(texture: texture_depth_2d, sampler: sampler_comparison, coords: vec2<f32>, depth_ref: f32, @const offset: vec2<i32>) -> f32
fn textureSampleCompare_dec064() {
  var res = textureSampleCompare(arg_0, arg_1, vec2<f32>(1.f), 1.f, vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  textureSampleCompare_dec064();
}
