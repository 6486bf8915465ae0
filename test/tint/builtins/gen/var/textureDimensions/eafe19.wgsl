@group(0) @binding(0) var arg_0: texture_depth_2d_array;

// fn textureDimensions(texture: texture_depth_2d_array, level: u32) -> vec2<u32>
fn textureDimensions_eafe19() {
  var arg_1 = 1u;
  var res = textureDimensions(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_eafe19();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_eafe19();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_eafe19();
}
