@group(0) @binding(0) var arg_0: texture_storage_2d<rgba8unorm, read_write>;

// fn textureLoad(texture: texture_storage_2d<rgba8unorm, read_write>, coords: vec2<i32>) -> vec4<f32>
fn textureLoad_14cc4c() {
  var res = textureLoad(arg_0, vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  textureLoad_14cc4c();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_14cc4c();
}
