@group(0) @binding(0) var arg_1: texture_2d_array<u32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: u32, texture: texture_2d_array<u32>, sampler: sampler, coords: vec2<f32>, array_index: u32, @const offset: vec2<i32>) -> vec4<u32>
fn textureGather_6b7b74() {
  const arg_0 = 1u;
  var arg_3 = vec2<f32>(1.f);
  var arg_4 = 1u;
  const arg_5 = vec2<i32>(1i);
  var res = textureGather(arg_0, arg_1, arg_2, arg_3, arg_4, arg_5);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_6b7b74();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_6b7b74();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_6b7b74();
}
