@group(0) @binding(0) var arg_0: texture_depth_2d_array;
@group(0) @binding(1) var arg_1: sampler;

// fn textureGather(texture: texture_depth_2d_array, sampler: sampler, coords: vec2<f32>, array_index: i32, @const offset: vec2<i32>) -> vec4<f32>
fn textureGather_d90605() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1i;
  const arg_4 = vec2<i32>(1i);
  var res = textureGather(arg_0, arg_1, arg_2, arg_3, arg_4);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_d90605();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_d90605();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_d90605();
}
