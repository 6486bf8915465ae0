@group(0) @binding(0) var arg_0: texture_external;

// fn textureDimensions(texture: texture_external) -> vec2<u32>
fn textureDimensions_cdc6c9() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_cdc6c9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_cdc6c9();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_cdc6c9();
}
