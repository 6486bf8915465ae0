@group(0) @binding(0) var arg_0: texture_depth_2d;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleLevel(texture: texture_depth_2d, sampler: sampler, coords: vec2<f32>, level: i32, @const offset: vec2<i32>) -> f32
fn textureSampleLevel_749baf() {
  var res = textureSampleLevel(arg_0, arg_1, vec2<f32>(1.f), 1i, vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleLevel_749baf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleLevel_749baf();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleLevel_749baf();
}
