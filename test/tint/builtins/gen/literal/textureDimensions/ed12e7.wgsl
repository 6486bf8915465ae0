@group(0) @binding(0) var arg_0: texture_storage_1d<rg16sint, read>;

// fn textureDimensions(texture: texture_storage_1d<rg16sint, read>) -> u32
fn textureDimensions_ed12e7() {
  var res = textureDimensions(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureDimensions_ed12e7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureDimensions_ed12e7();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_ed12e7();
}
