@group(0) @binding(0) var arg_1: texture_2d<i32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: u32, texture: texture_2d<i32>, sampler: sampler, coords: vec2<f32>) -> vec4<i32>
fn textureGather_ccadde() {
  var res = textureGather(1u, arg_1, arg_2, vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_ccadde();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_ccadde();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_ccadde();
}
