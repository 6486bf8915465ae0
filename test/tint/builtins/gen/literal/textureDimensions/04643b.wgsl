@group(0) @binding(0) var arg_0: texture_storage_1d<rg16sint, read_write>;

// fn textureDimensions(texture: texture_storage_1d<rg16sint, read_write>) -> u32
fn textureDimensions_04643b() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_04643b();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_04643b();
}
