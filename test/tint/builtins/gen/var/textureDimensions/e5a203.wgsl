@group(0) @binding(0) var arg_0: texture_3d<u32>;

// fn textureDimensions(texture: texture_3d<u32>, level: i32) -> vec3<u32>
fn textureDimensions_e5a203() {
  var arg_1 = 1i;
  var res = textureDimensions(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_e5a203();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_e5a203();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_e5a203();
}
