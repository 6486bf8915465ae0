@group(0) @binding(0) var arg_0: texture_storage_1d<rgba32float, read_write>;

// fn textureDimensions(texture: texture_storage_1d<rgba32float, read_write>) -> u32
fn textureDimensions_283b58() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_283b58();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_283b58();
}
