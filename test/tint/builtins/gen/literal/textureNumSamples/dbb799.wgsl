@group(0) @binding(0) var arg_0: texture_multisampled_2d<f32>;

// fn textureNumSamples(texture: texture_multisampled_2d<f32>) -> u32
fn textureNumSamples_dbb799() {
  var res = textureNumSamples(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureNumSamples_dbb799();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureNumSamples_dbb799();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureNumSamples_dbb799();
}
