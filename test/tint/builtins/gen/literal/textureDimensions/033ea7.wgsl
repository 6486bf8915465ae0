@group(0) @binding(0) var arg_0: texture_storage_1d<rgba8unorm, read>;

// fn textureDimensions(texture: texture_storage_1d<rgba8unorm, read>) -> u32
fn textureDimensions_033ea7() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_033ea7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_033ea7();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_033ea7();
}
