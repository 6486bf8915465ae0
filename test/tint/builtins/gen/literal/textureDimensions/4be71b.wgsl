@group(0) @binding(0) var arg_0: texture_2d<u32>;

// fn textureDimensions(texture: texture_2d<u32>) -> vec2<u32>
fn textureDimensions_4be71b() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_4be71b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_4be71b();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_4be71b();
}
