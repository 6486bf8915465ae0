@group(0) @binding(0) var arg_0: texture_storage_2d_array<rg16sint, read>;

// fn textureLoad(texture: texture_storage_2d_array<rg16sint, read>, coords: vec2<u32>, array_index: u32) -> vec4<i32>
fn textureLoad_7a6bee() {
  var res = textureLoad(arg_0, vec2<u32>(1u), 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_7a6bee();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_7a6bee();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_7a6bee();
}
