@group(0) @binding(0) var arg_0: texture_2d_array<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleBias(texture: texture_2d_array<f32>, sampler: sampler, coords: vec2<f32>, array_index: u32, bias: f32) -> vec4<f32>
fn textureSampleBias_1c707e() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1u;
  var arg_4 = 1.f;
  var res = textureSampleBias(arg_0, arg_1, arg_2, arg_3, arg_4);
}

@fragment
fn fragment_main() {
  textureSampleBias_1c707e();
}
