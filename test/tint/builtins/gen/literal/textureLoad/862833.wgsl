@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, read>;

// fn textureLoad(texture: texture_storage_2d_array<rgba32float, read>, coords: vec2<i32>, array_index: u32) -> vec4<f32>
fn textureLoad_862833() {
  var res = textureLoad(arg_0, vec2<i32>(1i), 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_862833();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_862833();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_862833();
}
