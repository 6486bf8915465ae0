@group(0) @binding(0) var arg_0: texture_depth_2d;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureSampleCompare(texture: texture_depth_2d, sampler: sampler_comparison, coords: vec2<f32>, depth_ref: f32) -> f32
fn textureSampleCompare_3a5923() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1.f;
  var res = textureSampleCompare(arg_0, arg_1, arg_2, arg_3);
}

@fragment
fn fragment_main() {
  textureSampleCompare_3a5923();
}
