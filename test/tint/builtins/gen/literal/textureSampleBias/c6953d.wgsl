@group(0) @binding(0) var arg_0: texture_cube_array<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleBias(texture: texture_cube_array<f32>, sampler: sampler, coords: vec3<f32>, array_index: u32, bias: f32) -> vec4<f32>
fn textureSampleBias_c6953d() {
  var res = textureSampleBias(arg_0, arg_1, vec3<f32>(1.f), 1u, 1.f);
}

@fragment
fn fragment_main() {
  textureSampleBias_c6953d();
}
