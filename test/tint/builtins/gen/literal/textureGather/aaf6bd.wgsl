@group(0) @binding(0) var arg_1: texture_cube_array<i32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: u32, texture: texture_cube_array<i32>, sampler: sampler, coords: vec3<f32>, array_index: i32) -> vec4<i32>
fn textureGather_aaf6bd() {
  var res = textureGather(1u, arg_1, arg_2, vec3<f32>(1.f), 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_aaf6bd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_aaf6bd();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_aaf6bd();
}
