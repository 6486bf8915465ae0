@group(0) @binding(0) var arg_0: texture_1d<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleLevel(texture: texture_1d<f32>, sampler: sampler, coords: f32, level: f32) -> vec4<f32>
fn textureSampleLevel_6c3106() {
  var arg_2 = 1.f;
  var arg_3 = 1.f;
  var res = textureSampleLevel(arg_0, arg_1, arg_2, arg_3);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleLevel_6c3106();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleLevel_6c3106();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleLevel_6c3106();
}
