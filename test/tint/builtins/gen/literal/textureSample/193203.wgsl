@group(0) @binding(0) var arg_0: texture_2d_array<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSample(texture: texture_2d_array<f32>, sampler: sampler, coords: vec2<f32>, array_index: u32, @const offset: vec2<i32>) -> vec4<f32>
fn textureSample_193203() {
  var res = textureSample(arg_0, arg_1, vec2<f32>(1.f), 1u, vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  textureSample_193203();
}
