@group(0) @binding(0) var arg_0: texture_2d_array<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleBias(texture: texture_2d_array<f32>, sampler: sampler, coords: vec2<f32>, array_index: i32, bias: f32, @const offset: vec2<i32>) -> vec4<f32>
fn textureSampleBias_9dbb51() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1i;
  var arg_4 = 1.f;
  const arg_5 = vec2<i32>(1i);
  var res = textureSampleBias(arg_0, arg_1, arg_2, arg_3, arg_4, arg_5);
}

@fragment
fn fragment_main() {
  textureSampleBias_9dbb51();
}
