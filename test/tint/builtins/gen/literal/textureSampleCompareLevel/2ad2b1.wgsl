@group(0) @binding(0) var arg_0: texture_depth_2d;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureSampleCompareLevel(texture: texture_depth_2d, sampler: sampler_comparison, coords: vec2<f32>, depth_ref: f32) -> f32
fn textureSampleCompareLevel_2ad2b1() {
  var res = textureSampleCompareLevel(arg_0, arg_1, vec2<f32>(1.f), 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleCompareLevel_2ad2b1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleCompareLevel_2ad2b1();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleCompareLevel_2ad2b1();
}
