@group(0) @binding(0) var arg_0: texture_multisampled_2d<f32>;

// fn textureDimensions(texture: texture_multisampled_2d<f32>) -> vec2<u32>
fn textureDimensions_3f3474() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_3f3474();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_3f3474();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_3f3474();
}
