@group(0) @binding(0) var arg_0: texture_storage_2d_array<r64uint, atomic>;

// fn textureDimensions(texture: texture_storage_2d_array<r64uint, atomic>) -> vec2<u32>
fn textureDimensions_05de95() {
  var res = textureDimensions(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_05de95();
}
