@group(0) @binding(0) var arg_0: texture_3d<u32>;

// fn textureDimensions(texture: texture_3d<u32>) -> vec3<u32>
fn textureDimensions_7a3890() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_7a3890();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_7a3890();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_7a3890();
}
