@group(0) @binding(0) var arg_0: texture_1d<f32>;

// fn textureDimensions(texture: texture_1d<f32>, level: i32) -> u32
fn textureDimensions_f17acd() {
  var res = textureDimensions(arg_0, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_f17acd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_f17acd();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_f17acd();
}
