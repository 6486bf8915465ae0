@group(0) @binding(0) var arg_1: texture_2d_array<i32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: u32, texture: texture_2d_array<i32>, sampler: sampler, coords: vec2<f32>, array_index: i32) -> vec4<i32>
fn textureGather_445793() {
  var res = textureGather(1u, arg_1, arg_2, vec2<f32>(1.f), 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_445793();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_445793();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_445793();
}
