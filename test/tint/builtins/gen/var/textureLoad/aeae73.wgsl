@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, read>;

// fn textureLoad(texture: texture_storage_2d_array<r32uint, read>, coords: vec2<u32>, array_index: i32) -> vec4<u32>
fn textureLoad_aeae73() {
  var arg_1 = vec2<u32>(1u);
  var arg_2 = 1i;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_aeae73();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_aeae73();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_aeae73();
}
