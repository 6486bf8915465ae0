@group(0) @binding(0) var arg_0: texture_storage_2d<rg16sint, read_write>;

// fn textureStore(texture: texture_storage_2d<rg16sint, read_write>, coords: vec2<i32>, value: vec4<i32>)
fn textureStore_243949() {
  textureStore(arg_0, vec2<i32>(1i), vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  textureStore_243949();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_243949();
}
