@group(0) @binding(0) var arg_0: texture_depth_cube;

// fn textureDimensions(texture: texture_depth_cube, level: i32) -> vec2<u32>
fn textureDimensions_79d168() {
  var res = textureDimensions(arg_0, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_79d168();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_79d168();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_79d168();
}
