@group(0) @binding(0) var arg_0: texture_storage_2d<rg16sint, write>;

// fn textureStore(texture: texture_storage_2d<rg16sint, write>, coords: vec2<u32>, value: vec4<i32>)
fn textureStore_3568e5() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = vec4<i32>(1i);
  textureStore(arg_0, arg_1, arg_2);
}

@fragment
fn fragment_main() {
  textureStore_3568e5();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_3568e5();
}
