@group(0) @binding(0) var arg_1: texture_2d_array<i32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: i32, texture: texture_2d_array<i32>, sampler: sampler, coords: vec2<f32>, array_index: i32) -> vec4<i32>
fn textureGather_8b754c() {
  const arg_0 = 1i;
  var arg_3 = vec2<f32>(1.f);
  var arg_4 = 1i;
  var res = textureGather(arg_0, arg_1, arg_2, arg_3, arg_4);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_8b754c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_8b754c();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_8b754c();
}
