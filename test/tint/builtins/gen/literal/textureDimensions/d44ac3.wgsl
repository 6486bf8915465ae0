@group(0) @binding(0) var arg_0: texture_storage_2d<bgra8unorm, read>;

// fn textureDimensions(texture: texture_storage_2d<bgra8unorm, read>) -> vec2<u32>
fn textureDimensions_d44ac3() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_d44ac3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_d44ac3();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_d44ac3();
}
