@group(0) @binding(0) var arg_0: texture_storage_1d<rg16sint, read_write>;

// fn textureLoad(texture: texture_storage_1d<rg16sint, read_write>, coords: u32) -> vec4<i32>
fn textureLoad_453e01() {
  var res = textureLoad(arg_0, 1u);
}

@fragment
fn fragment_main() {
  textureLoad_453e01();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_453e01();
}
