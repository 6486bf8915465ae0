@group(0) @binding(0) var arg_0: texture_2d_array<u32>;

// fn textureDimensions(texture: texture_2d_array<u32>, level: i32) -> vec2<u32>
fn textureDimensions_9e0794() {
  var arg_1 = 1i;
  var res = textureDimensions(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_9e0794();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_9e0794();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_9e0794();
}
