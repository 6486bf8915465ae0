@group(0) @binding(0) var arg_0: texture_storage_3d<rgba32float, write>;

// fn textureStore(texture: texture_storage_3d<rgba32float, write>, coords: vec3<i32>, value: vec4<f32>)
fn textureStore_331aee() {
  textureStore(arg_0, vec3<i32>(1i), vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  textureStore_331aee();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_331aee();
}
