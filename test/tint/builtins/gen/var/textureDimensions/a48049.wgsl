@group(0) @binding(0) var arg_0: texture_2d<i32>;

// fn textureDimensions(texture: texture_2d<i32>, level: u32) -> vec2<u32>
fn textureDimensions_a48049() {
  var arg_1 = 1u;
  var res = textureDimensions(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_a48049();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_a48049();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_a48049();
}
