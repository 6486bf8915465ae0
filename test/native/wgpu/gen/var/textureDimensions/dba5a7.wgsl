@group(0) @binding(0) var arg_0: texture_storage_2d<r64uint, read_write>;

// fn textureDimensions(texture: texture_storage_2d<r64uint, read_write>) -> vec2<u32>
fn textureDimensions_dba5a7() {
  var res = textureDimensions(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_dba5a7();
}
