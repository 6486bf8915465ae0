@group(0) @binding(0) var arg_0: texture_depth_2d_array;

// fn textureDimensions(texture: texture_depth_2d_array) -> vec2<u32>
fn textureDimensions_a4cd56() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_a4cd56();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_a4cd56();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_a4cd56();
}
