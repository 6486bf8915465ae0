@group(0) @binding(0) var arg_0: texture_storage_1d<rgba32float, write>;

// fn textureStore(texture: texture_storage_1d<rgba32float, write>, coords: i32, value: vec4<f32>)
fn textureStore_6b75c3() {
  var arg_1 = 1i;
  var arg_2 = vec4<f32>(1.f);
  textureStore(arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  textureStore_6b75c3();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_6b75c3();
}
