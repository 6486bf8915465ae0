@group(0) @binding(0) var arg_0: texture_storage_1d<rgba32float, read>;

// fn textureLoad(texture: texture_storage_1d<rgba32float, read>, coords: i32) -> vec4<f32>
fn textureLoad_2887d7() {
  var res = textureLoad(arg_0, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_2887d7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_2887d7();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_2887d7();
}
