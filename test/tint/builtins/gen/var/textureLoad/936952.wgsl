@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, read>;

// fn textureLoad(texture: texture_storage_2d_array<rgba32float, read>, coords: vec2<i32>, array_index: i32) -> vec4<f32>
fn textureLoad_936952() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1i;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_936952();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_936952();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_936952();
}
