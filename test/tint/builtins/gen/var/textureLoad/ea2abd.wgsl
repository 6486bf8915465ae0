@group(0) @binding(0) var arg_0: texture_storage_2d<rgba32float, read>;

// fn textureLoad(texture: texture_storage_2d<rgba32float, read>, coords: vec2<u32>) -> vec4<f32>
fn textureLoad_ea2abd() {
  var arg_1 = vec2<u32>(1u);
  var res = textureLoad(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_ea2abd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_ea2abd();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_ea2abd();
}
