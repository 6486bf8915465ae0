@group(0) @binding(0) var arg_0: texture_storage_3d<r32uint, read>;

// fn textureLoad(texture: texture_storage_3d<r32uint, read>, coords: vec3<i32>) -> vec4<u32>
fn textureLoad_bfd154() {
  var arg_1 = vec3<i32>(1i);
  var res = textureLoad(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_bfd154();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_bfd154();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_bfd154();
}
