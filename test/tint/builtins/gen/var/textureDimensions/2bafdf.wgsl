@group(0) @binding(0) var arg_0: texture_storage_1d<bgra8unorm, read>;

// fn textureDimensions(texture: texture_storage_1d<bgra8unorm, read>) -> u32
fn textureDimensions_2bafdf() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_2bafdf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_2bafdf();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_2bafdf();
}
