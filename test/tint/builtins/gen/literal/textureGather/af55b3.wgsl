@group(0) @binding(0) var arg_1: texture_2d<f32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: i32, texture: texture_2d<f32>, sampler: sampler, coords: vec2<f32>, @const offset: vec2<i32>) -> vec4<f32>
fn textureGather_af55b3() {
  var res = textureGather(1i, arg_1, arg_2, vec2<f32>(1.f), vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_af55b3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_af55b3();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_af55b3();
}
