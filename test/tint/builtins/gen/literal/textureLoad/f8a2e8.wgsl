@group(0) @binding(0) var arg_0: texture_storage_3d<bgra8unorm, read>;

// fn textureLoad(texture: texture_storage_3d<bgra8unorm, read>, coords: vec3<i32>) -> vec4<f32>
fn textureLoad_f8a2e8() {
  var res = textureLoad(arg_0, vec3<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_f8a2e8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_f8a2e8();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_f8a2e8();
}
