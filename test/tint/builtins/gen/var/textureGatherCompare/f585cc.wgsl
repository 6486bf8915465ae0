@group(0) @binding(0) var arg_0: texture_depth_2d_array;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureGatherCompare(texture: texture_depth_2d_array, sampler: sampler_comparison, coords: vec2<f32>, array_index: i32, depth_ref: f32, @const offset: vec2<i32>) -> vec4<f32>
fn textureGatherCompare_f585cc() {
  var arg_2 = vec2<f32>(1.f);
  var arg_3 = 1i;
  var arg_4 = 1.f;
  const arg_5 = vec2<i32>(1i);
  var res = textureGatherCompare(arg_0, arg_1, arg_2, arg_3, arg_4, arg_5);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGatherCompare_f585cc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGatherCompare_f585cc();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGatherCompare_f585cc();
}
