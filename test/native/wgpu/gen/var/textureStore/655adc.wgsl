@group(0) @binding(0) var arg_0: texture_storage_3d<r64uint, atomic>;

// fn textureStore(texture: texture_storage_3d<r64uint, atomic>, coords: vec3<i32>, value: vec4<u64>)
fn textureStore_655adc() {
  var arg_1 = vec3<i32>(1i);
  var arg_2 = vec4<u64>(1lu);
  textureStore(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureStore_655adc();
}
