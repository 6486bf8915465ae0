@group(0) @binding(0) var arg_1: texture_cube<i32>;
@group(0) @binding(1) var arg_2: sampler;

// fn textureGather(@const component: i32, texture: texture_cube<i32>, sampler: sampler, coords: vec3<f32>) -> vec4<i32>
fn textureGather_5ba85f() {
  const arg_0 = 1i;
  var arg_3 = vec3<f32>(1.f);
  var res = textureGather(arg_0, arg_1, arg_2, arg_3);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGather_5ba85f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGather_5ba85f();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGather_5ba85f();
}
