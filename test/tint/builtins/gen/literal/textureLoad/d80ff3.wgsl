@group(0) @binding(0) var arg_0: texture_storage_1d<bgra8unorm, read_write>;

// fn textureLoad(texture: texture_storage_1d<bgra8unorm, read_write>, coords: i32) -> vec4<f32>
fn textureLoad_d80ff3() {
  var res = textureLoad(arg_0, 1i);
}

@fragment
fn fragment_main() {
  textureLoad_d80ff3();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_d80ff3();
}
