@group(0) @binding(0) var arg_0: texture_cube_array<i32>;

// fn textureDimensions(texture: texture_cube_array<i32>) -> vec2<u32>
fn textureDimensions_98b2d3() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_98b2d3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_98b2d3();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_98b2d3();
}
