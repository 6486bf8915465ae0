@group(0) @binding(0) var arg_0: texture_storage_2d_array<rgba32float, read>;

// fn textureDimensions(texture: texture_storage_2d_array<rgba32float, read>) -> vec2<u32>
fn textureDimensions_c1189e() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_c1189e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_c1189e();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_c1189e();
}
