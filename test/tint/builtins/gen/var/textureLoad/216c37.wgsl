@group(0) @binding(0) var arg_0: texture_1d<u32>;

// fn textureLoad(texture: texture_1d<u32>, coords: u32, level: i32) -> vec4<u32>
fn textureLoad_216c37() {
  var arg_1 = 1u;
  var arg_2 = 1i;
  var res = textureLoad(arg_0, arg_1, arg_2);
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
