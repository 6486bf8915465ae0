@group(0) @binding(0) var arg_0: texture_multisampled_2d<u32>;

// fn textureLoad(texture: texture_multisampled_2d<u32>, coords: vec2<i32>, sample_index: u32) -> vec4<u32>
fn textureLoad_cad5f2() {
  var res = textureLoad(arg_0, vec2<i32>(1i), 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_cad5f2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_cad5f2();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_cad5f2();
}
