@group(0) @binding(0) var arg_1: texture_2d_array<f32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: u32, texture: texture_2d_array<f32>, sampler: sampler, coords: vec2<f32>, array_index: i32, @const offset: vec2<i32>) -> vec4<f32>
fn textureGather_831549() {
  var res = textureGather(1u, arg_1, arg_2, vec2<f32>(1.f), 1i, vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_831549();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_831549();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_831549();
}
