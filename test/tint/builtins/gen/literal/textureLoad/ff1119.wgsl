@group(0) @binding(0) var arg_0: texture_depth_2d_array;

// fn textureLoad(texture: texture_depth_2d_array, coords: vec2<i32>, array_index: i32, level: u32) -> f32
fn textureLoad_ff1119() {
  var res = textureLoad(arg_0, vec2<i32>(1i), 1i, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_ff1119();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_ff1119();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_ff1119();
}
