@group(0) @binding(0) var arg_0: texture_storage_3d<rg16sint, read_write>;

// fn textureLoad(texture: texture_storage_3d<rg16sint, read_write>, coords: vec3<u32>) -> vec4<i32>
fn textureLoad_cd8ed4() {
  var arg_1 = vec3<u32>(1u);
  var res = textureLoad(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  textureLoad_cd8ed4();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_cd8ed4();
}
