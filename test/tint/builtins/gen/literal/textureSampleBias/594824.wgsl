@group(0) @binding(0) var arg_0: texture_3d<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleBias(texture: texture_3d<f32>, sampler: sampler, coords: vec3<f32>, bias: f32, @const offset: vec3<i32>) -> vec4<f32>
fn textureSampleBias_594824() {
  var res = textureSampleBias(arg_0, arg_1, vec3<f32>(1.f), 1.f, vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  textureSampleBias_594824();
}
