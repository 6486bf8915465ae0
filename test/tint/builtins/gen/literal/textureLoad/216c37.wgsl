@group(0) @binding(0) var arg_0: texture_1d<u32>;

// fn textureLoad(texture: texture_1d<u32>, coords: u32, level: i32) -> vec4<u32>
fn textureLoad_216c37() {
  var res = textureLoad(arg_0, 1u, 1i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_216c37();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_216c37();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_216c37();
}
