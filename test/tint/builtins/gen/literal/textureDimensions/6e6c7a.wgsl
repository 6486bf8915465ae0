@group(0) @binding(0) var arg_0: texture_3d<u32>;

// fn textureDimensions(texture: texture_3d<u32>, level: u32) -> vec3<u32>
fn textureDimensions_6e6c7a() {
  var res = textureDimensions(arg_0, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_6e6c7a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_6e6c7a();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_6e6c7a();
}
