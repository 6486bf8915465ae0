@group(0) @binding(0) var arg_0: texture_3d<f32>;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleLevel(texture: texture_3d<f32>, sampler: sampler, coords: vec3<f32>, level: f32) -> vec4<f32>
fn textureSampleLevel_abfcc0() {
  var res = textureSampleLevel(arg_0, arg_1, vec3<f32>(1.f), 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleLevel_abfcc0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleLevel_abfcc0();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleLevel_abfcc0();
}
