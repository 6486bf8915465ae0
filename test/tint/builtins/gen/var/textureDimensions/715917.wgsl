@group(0) @binding(0) var arg_0: texture_storage_2d_array<bgra8unorm, read_write>;

// fn textureDimensions(texture: texture_storage_2d_array<bgra8unorm, read_write>) -> vec2<u32>
fn textureDimensions_715917() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_715917();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_715917();
}
