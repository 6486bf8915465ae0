@group(0) @binding(0) var arg_0: texture_1d<f32>;

// fn textureLoad(texture: texture_1d<f32>, coords: i32, level: u32) -> vec4<f32>
fn textureLoad_3da3ed() {
  var res = textureLoad(arg_0, 1i, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_3da3ed();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_3da3ed();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_3da3ed();
}
