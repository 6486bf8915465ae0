@group(0) @binding(0) var arg_0: texture_3d<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleBias(texture: texture_3d<f32>, sampler: sampler, coords: vec3<f32>, bias: f32) -> vec4<f32>
fn textureSampleBias_d3fa1b() {
  var arg_2 = vec3<f32>(1.f);
  var arg_3 = 1.f;
  var res = textureSampleBias(arg_0, arg_1, arg_2, arg_3);
}

@fragment
fn fragment_main() {
  textureSampleBias_d3fa1b();
}
