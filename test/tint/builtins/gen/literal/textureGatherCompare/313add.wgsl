@group(0) @binding(0) var arg_0: texture_depth_2d;
@group(0) @binding(1) var arg_1: sampler_comparison;

// fn textureGatherCompare(texture: texture_depth_2d, sampler: sampler_comparison, coords: vec2<f32>, depth_ref: f32, @const offset: vec2<i32>) -> vec4<f32>
fn textureGatherCompare_313add() {
  var res = textureGatherCompare(arg_0, arg_1, vec2<f32>(1.f), 1.f, vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureGatherCompare_313add();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureGatherCompare_313add();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureGatherCompare_313add();
}
