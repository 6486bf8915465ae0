@group(0) @binding(0) var arg_1: texture_cube<u32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: i32, texture: texture_cube<u32>, sampler: sampler, coords: vec3<f32>) -> vec4<u32>
fn textureGather_3b32cc() {
  var res = textureGather(1i, arg_1, arg_2, vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_3b32cc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_3b32cc();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_3b32cc();
}
