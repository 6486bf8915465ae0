@group(0) @binding(0) var arg_0: texture_storage_3d<r64uint, read>;

// fn textureLoad(texture: texture_storage_3d<r64uint, read>, coords: vec3<u32>) -> vec4<u64>
fn textureLoad_d2997c() {
  var arg_1 = vec3<u32>(1u);
  var res = textureLoad(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_d2997c();
}
