@group(0) @binding(0) var arg_0: texture_2d_array<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleGrad(texture: texture_2d_array<f32>, sampler: sampler, coords: vec2<f32>, array_index: u32, ddx: vec2<f32>, ddy: vec2<f32>) -> vec4<f32>
fn textureSampleGrad_a09131() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1u;
  var arg_4 = vec2<f32>(1.f);
  var arg_5 = vec2<f32>(1.f);
  var res = textureSampleGrad(arg_0, arg_1, arg_2, arg_3, arg_4, arg_5);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleGrad_a09131();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleGrad_a09131();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleGrad_a09131();
}
