@group(0) @binding(0) var arg_0: texture_depth_2d;

// fn textureDimensions(texture: texture_depth_2d, level: u32) -> vec2<u32>
fn textureDimensions_991ea9() {
  var res = textureDimensions(arg_0, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_991ea9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_991ea9();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_991ea9();
}
