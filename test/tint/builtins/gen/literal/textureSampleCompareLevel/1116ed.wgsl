@group(0) @binding(0) var arg_0: texture_depth_2d_array;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureSampleCompareLevel(texture: texture_depth_2d_array, sampler: sampler_comparison, coords: vec2<f32>, array_index: i32, depth_ref: f32) -> f32
fn textureSampleCompareLevel_1116ed() {
  var res = textureSampleCompareLevel(arg_0, arg_1, vec2<f32>(1.f), 1i, 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleCompareLevel_1116ed();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleCompareLevel_1116ed();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleCompareLevel_1116ed();
}
