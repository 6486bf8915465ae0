@group(0) @binding(0) var arg_0: texture_storage_3d<r32uint, read>;

// fn textureLoad(texture: texture_storage_3d<r32uint, read>, coords: vec3<u32>) -> vec4<u32>
fn textureLoad_5cee3b() {
  var res = textureLoad(arg_0, vec3<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_5cee3b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_5cee3b();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_5cee3b();
}
