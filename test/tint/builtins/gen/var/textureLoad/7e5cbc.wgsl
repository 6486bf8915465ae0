@group(0) @binding(0) var arg_0: texture_storage_1d<bgra8unorm, read_write>;

// fn textureLoad(texture: texture_storage_1d<bgra8unorm, read_write>, coords: u32) -> vec4<f32>
fn textureLoad_7e5cbc() {
  var arg_1 = 1u;
  var res = textureLoad(arg_0, arg_1);
}

@fragment
fn fragment_main() {
  textureLoad_7e5cbc();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_7e5cbc();
}
