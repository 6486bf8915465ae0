@group(0) @binding(0) var arg_0: texture_storage_2d<rg16sint, write>;

// fn textureStore(texture: texture_storage_2d<rg16sint, write>, coords: vec2<i32>, value: vec4<i32>)
fn textureStore_1e72a4() {
  textureStore(arg_0, vec2<i32>(1i), vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  textureStore_1e72a4();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_1e72a4();
}
