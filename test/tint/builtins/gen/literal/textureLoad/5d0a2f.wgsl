@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, read>;

// fn textureLoad(texture: texture_storage_2d_array<r32uint, read>, coords: vec2<i32>, array_index: i32) -> vec4<u32>
fn textureLoad_5d0a2f() {
  var res = textureLoad(arg_0, vec2<i32>(1i), 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_5d0a2f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_5d0a2f();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_5d0a2f();
}
