@group(0) @binding(0) var arg_1: texture_2d_array<f32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: i32, texture: texture_2d_array<f32>, sampler: sampler, coords: vec2<f32>, array_index: u32) -> vec4<f32>
fn textureGather_17baac() {
  var res = textureGather(1i, arg_1, arg_2, vec2<f32>(1.f), 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_17baac();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_17baac();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_17baac();
}
