@group(0) @binding(0) var arg_0: texture_storage_3d<rg16sint, read>;

// fn textureLoad(texture: texture_storage_3d<rg16sint, read>, coords: vec3<u32>) -> vec4<i32>
fn textureLoad_9a5786() {
  var arg_1 = vec3<u32>(1u);
  var res = textureLoad(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_9a5786();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_9a5786();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_9a5786();
}
