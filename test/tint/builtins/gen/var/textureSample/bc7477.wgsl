@group(0) @binding(0) var arg_0: texture_cube_array<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSample(texture: texture_cube_array<f32>, sampler: sampler, coords: vec3<f32>, array_index: u32) -> vec4<f32>
fn textureSample_bc7477() {
  var arg_2 = vec3<f32>(1.f);
  var arg_3 = 1u;
  var res = textureSample(arg_0, arg_1, arg_2, arg_3);
}

@fragment
fn fragment_main() {
  textureSample_bc7477();
}
