@group(0) @binding(0) var arg_0: texture_storage_2d<rgba8unorm, write>;

// fn textureStore(texture: texture_storage_2d<rgba8unorm, write>, coords: vec2<u32>, value: vec4<f32>)
fn textureStore_73bbbc() {
  textureStore(arg_0, vec2<u32>(1u), vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  textureStore_73bbbc();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_73bbbc();
}
