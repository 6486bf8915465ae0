@group(0) @binding(0) var arg_0: texture_depth_2d;

// fn textureDimensions(texture: texture_depth_2d) -> vec2<u32>
fn textureDimensions_3b38f6() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_3b38f6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_3b38f6();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_3b38f6();
}
