@group(0) @binding(0) var arg_0: texture_depth_2d;

// fn textureDimensions(texture: texture_depth_2d, level: i32) -> vec2<u32>
fn textureDimensions_6f1b5d() {
  var arg_1 = 1i;
  var res = textureDimensions(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_6f1b5d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_6f1b5d();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_6f1b5d();
}
