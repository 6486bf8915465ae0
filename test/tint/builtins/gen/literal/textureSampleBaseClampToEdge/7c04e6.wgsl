@group(0) @binding(0) var arg_0: texture_external;
@group(0) @binding(1) var arg_1: sampler;

// fn textureSampleBaseClampToEdge(texture: texture_external, sampler: sampler, coords: vec2<f32>) -> vec4<f32>
fn textureSampleBaseClampToEdge_7c04e6() {
  var res = textureSampleBaseClampToEdge(arg_0, arg_1, vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureSampleBaseClampToEdge_7c04e6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureSampleBaseClampToEdge_7c04e6();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureSampleBaseClampToEdge_7c04e6();
}
