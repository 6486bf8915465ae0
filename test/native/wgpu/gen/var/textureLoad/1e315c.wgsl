@group(0) @binding(0) var arg_0: texture_storage_1d<r32uint, atomic>;

// fn textureLoad(texture: texture_storage_1d<r32uint, atomic>, coords: u32) -> vec4<u32>
fn textureLoad_1e315c() {
  var arg_1 = 1u;
  var res = textureLoad(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_1e315c();
}
