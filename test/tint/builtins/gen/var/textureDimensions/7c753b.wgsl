@group(0) @binding(0) var arg_0: texture_storage_1d<rgba32float, read>;

// fn textureDimensions(texture: texture_storage_1d<rgba32float, read>) -> u32
fn textureDimensions_7c753b() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_7c753b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_7c753b();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_7c753b();
}
