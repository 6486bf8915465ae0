@group(0) @binding(0) var arg_0: texture_storage_2d<rg16sint, read>;

// fn textureLoad(texture: texture_storage_2d<rg16sint, read>, coords: vec2<i32>) -> vec4<i32>
fn textureLoad_5fa4ae() {
  var res = textureLoad(arg_0, vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_5fa4ae();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_5fa4ae();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_5fa4ae();
}
