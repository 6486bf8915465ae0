@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, write>;

// fn textureStore(texture: texture_storage_2d_array<rgba32float, write>, coords: vec2<u32>, array_index: i32, value: vec4<f32>)
fn textureStore_37ffd4() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1i;
  var arg_3 = vec4<f32>(1.f);
  textureStore(arg_0, arg_1, arg_2, arg_3);
}

@fragment
fn fragment_main() {
  textureStore_37ffd4();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_37ffd4();
}
