@group(0) @binding(0) var arg_0: texture_depth_2d_array;

// fn textureLoad(texture: texture_depth_2d_array, coords: vec2<u32>, array_index: u32, level: i32) -> f32
fn textureLoad_cb57c2() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1u;
  var arg_3 = 1i;
  var res = textureLoad(arg_0, arg_1, arg_2, arg_3);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_cb57c2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_cb57c2();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_cb57c2();
}
