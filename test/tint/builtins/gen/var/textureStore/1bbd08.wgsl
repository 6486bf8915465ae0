@group(0) @binding(0) var arg_0: texture_storage_3d<rgba8unorm, write>;

// fn textureStore(texture: texture_storage_3d<rgba8unorm, write>, coords: vec3<i32>, value: vec4<f32>)
fn textureStore_1bbd08() {
  var arg_1 = vec3<i32>(1i);
  var arg_2 = vec4<f32>(1.f);
  textureStore(arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  textureStore_1bbd08();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_1bbd08();
}
