@group(0) @binding(0) var arg_0: texture_1d<u32>;

// fn textureDimensions(texture: texture_1d<u32>, level: i32) -> u32
fn textureDimensions_920006() {
  var res = textureDimensions(arg_0, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_920006();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_920006();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_920006();
}
