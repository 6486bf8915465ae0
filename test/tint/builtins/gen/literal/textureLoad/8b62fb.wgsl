@group(0) @binding(0) var arg_0: texture_storage_2d<bgra8unorm, read_write>;

// fn textureLoad(texture: texture_storage_2d<bgra8unorm, read_write>, coords: vec2<u32>) -> vec4<f32>
fn textureLoad_8b62fb() {
  var res = textureLoad(arg_0, vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  textureLoad_8b62fb();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_8b62fb();
}
