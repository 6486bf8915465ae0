@group(0) @binding(0) var arg_0: texture_depth_2d_array;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureSampleCompareLevel(texture: texture_depth_2d_array, sampler: sampler_comparison, coords: vec2<f32>, array_index: u32, depth_ref: f32) -> f32
fn textureSampleCompareLevel_7dc3c0() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1u;
  var arg_4 = 1.f;
  var res = textureSampleCompareLevel(arg_0, arg_1, arg_2, arg_3, arg_4);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleCompareLevel_7dc3c0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleCompareLevel_7dc3c0();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleCompareLevel_7dc3c0();
}
