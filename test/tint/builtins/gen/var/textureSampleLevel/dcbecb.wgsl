@group(0) @binding(0) var arg_0: texture_3d<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleLevel(texture: texture_3d<f32>, sampler: sampler, coords: vec3<f32>, level: f32, @const offset: vec3<i32>) -> vec4<f32>
fn textureSampleLevel_dcbecb() {
  var arg_2 = vec3<f32>(1.f);
  var arg_3 = 1.f;
  const arg_4 = vec3<i32>(1i);
  var res = textureSampleLevel(arg_0, arg_1, arg_2, arg_3, arg_4);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleLevel_dcbecb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleLevel_dcbecb();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleLevel_dcbecb();
}
