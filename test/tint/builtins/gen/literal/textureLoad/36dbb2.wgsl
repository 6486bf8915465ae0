@group(0) @binding(0) var arg_0: texture_storage_1d<rg16sint, read_write>;

// fn textureLoad(texture: texture_storage_1d<rg16sint, read_write>, coords: i32) -> vec4<i32>
fn textureLoad_36dbb2() {
  var res = textureLoad(arg_0, 1i);
}

@fragment
fn fragment_main() {
  textureLoad_36dbb2();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_36dbb2();
}
