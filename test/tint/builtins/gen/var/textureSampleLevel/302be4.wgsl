@group(0) @binding(0) var arg_0: texture_2d_array<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleLevel(texture: texture_2d_array<f32>, sampler: sampler, coords: vec2<f32>, array_index: i32, level: f32) -> vec4<f32>
fn textureSampleLevel_302be4() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1i;
  var arg_4 = 1.f;
  var res = textureSampleLevel(arg_0, arg_1, arg_2, arg_3, arg_4);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleLevel_302be4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleLevel_302be4();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleLevel_302be4();
}
