@group(0) @binding(0) var arg_0: texture_1d<i32>;

// fn textureDimensions(texture: texture_1d<i32>) -> u32
fn textureDimensions_5df042() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_5df042();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_5df042();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_5df042();
}
