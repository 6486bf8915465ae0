@group(0) @binding(0) var arg_0: texture_1d<i32>;

// fn textureLoad(texture: texture_1d<i32>, coords: i32, level: u32) -> vec4<i32>
fn textureLoad_62d1de() {
  var arg_1 = 1i;
  var arg_2 = 1u;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_62d1de();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_62d1de();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_62d1de();
}
