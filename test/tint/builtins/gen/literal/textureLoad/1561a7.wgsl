@group(0) @binding(0) var arg_0: texture_storage_1d<r32uint, read>;

// fn textureLoad(texture: texture_storage_1d<r32uint, read>, coords: i32) -> vec4<u32>
fn textureLoad_1561a7() {
  var res = textureLoad(arg_0, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_1561a7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_1561a7();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_1561a7();
}
