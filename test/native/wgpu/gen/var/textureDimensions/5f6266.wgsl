@group(0) @binding(0) var arg_0: texture_storage_2d_array<r64uint, write>;

// fn textureDimensions(texture: texture_storage_2d_array<r64uint, write>) -> vec2<u32>
fn textureDimensions_5f6266() {
  var res = textureDimensions(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_5f6266();
}
