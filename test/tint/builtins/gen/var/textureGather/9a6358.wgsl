@group(0) @binding(0) var arg_0: texture_depth_2d_array;
@group(0) @binding(1) var arg_1: sampler;

// fn textureGather(texture: texture_depth_2d_array, sampler: sampler, coords: vec2<f32>, array_index: i32) -> vec4<f32>
fn textureGather_9a6358() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1i;
  var res = textureGather(arg_0, arg_1, arg_2, arg_3);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_9a6358();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_9a6358();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_9a6358();
}
