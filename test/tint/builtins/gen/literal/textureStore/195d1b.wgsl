@group(0) @binding(0) var arg_0: texture_storage_3d<rgba32float, read_write>;

// fn textureStore(texture: texture_storage_3d<rgba32float, read_write>, coords: vec3<u32>, value: vec4<f32>)
fn textureStore_195d1b() {
  textureStore(arg_0, vec3<u32>(1u), vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  textureStore_195d1b();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_195d1b();
}
