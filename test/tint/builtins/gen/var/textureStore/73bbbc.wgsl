@group(0) @binding(0) var arg_0: texture_storage_2d<rgba8unorm, write>;

// fn textureStore(texture: texture_storage_2d<rgba8unorm, write>, coords: vec2<u32>, value: vec4<f32>)
fn textureStore_73bbbc() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = vec4<f32>(1.f);
  textureStore(arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  textureStore_73bbbc();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_73bbbc();
}
