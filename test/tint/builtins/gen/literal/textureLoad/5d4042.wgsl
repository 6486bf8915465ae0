@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, read>;

// fn textureLoad(texture: texture_storage_2d_array<rgba32float, read>, coords: vec2<u32>, array_index: i32) -> vec4<f32>
fn textureLoad_5d4042() {
  var res = textureLoad(arg_0, vec2<u32>(1u), 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_5d4042();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_5d4042();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_5d4042();
}
