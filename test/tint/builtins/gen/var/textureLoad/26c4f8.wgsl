@group(0) @binding(0) var arg_0: texture_storage_2d<bgra8unorm, read>;

// fn textureLoad(texture: texture_storage_2d<bgra8unorm, read>, coords: vec2<i32>) -> vec4<f32>
fn textureLoad_26c4f8() {
  var arg_1 = vec2<i32>(1i);
  var res = textureLoad(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_26c4f8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_26c4f8();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_26c4f8();
}
