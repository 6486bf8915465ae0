@group(0) @binding(0) var arg_0: texture_storage_2d<r32uint, read>;

// fn textureDimensions(texture: texture_storage_2d<r32uint, read>) -> vec2<u32>
fn textureDimensions_b56112() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_b56112();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_b56112();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_b56112();
}
