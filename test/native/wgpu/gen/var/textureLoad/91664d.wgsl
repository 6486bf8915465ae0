@group(0) @binding(0) var arg_0: texture_storage_2d<r64uint, read>;

// fn textureLoad(texture: texture_storage_2d<r64uint, read>, coords: vec2<u32>) -> vec4<u64>
fn textureLoad_91664d() {
  var arg_1 = vec2<u32>(1u);
  var res = textureLoad(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_91664d();
}
