@group(0) @binding(0) var arg_0: texture_storage_3d<rgba32float, read>;

// fn textureDimensions(texture: texture_storage_3d<rgba32float, read>) -> vec3<u32>
fn textureDimensions_bec716() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_bec716();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_bec716();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_bec716();
}
