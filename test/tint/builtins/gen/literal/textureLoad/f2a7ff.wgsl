@group(0) @binding(0) var arg_0: texture_storage_2d<rgba8unorm, read>;

// fn textureLoad(texture: texture_storage_2d<rgba8unorm, read>, coords: vec2<u32>) -> vec4<f32>
fn textureLoad_f2a7ff() {
  var res = textureLoad(arg_0, vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_f2a7ff();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_f2a7ff();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_f2a7ff();
}
