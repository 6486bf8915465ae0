@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, read_write>;

// fn textureLoad(texture: texture_storage_2d_array<rgba32float, read_write>, coords: vec2<u32>, array_index: u32) -> vec4<f32>
fn textureLoad_878e24() {
  var res = textureLoad(arg_0, vec2<u32>(1u), 1u);
}

@fragment
fn fragment_main() {
  textureLoad_878e24();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_878e24();
}
