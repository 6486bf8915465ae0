@group(0) @binding(0) var arg_0: texture_storage_2d_array<rg16sint, write>;

// fn textureStore(texture: texture_storage_2d_array<rg16sint, write>, coords: vec2<i32>, array_index: i32, value: vec4<i32>)
fn textureStore_e84f70() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1i;
  var arg_3 = vec4<i32>(1i);
  textureStore(arg_0, arg_1, arg_2, arg_3);
}

@fragment
fn fragment_main() {
  textureStore_e84f70();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_e84f70();
}
