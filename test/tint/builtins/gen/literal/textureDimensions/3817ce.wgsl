@group(0) @binding(0) var arg_0: texture_storage_2d<rg16sint, write>;

// fn textureDimensions(texture: texture_storage_2d<rg16sint, write>) -> vec2<u32>
fn textureDimensions_3817ce() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_3817ce();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_3817ce();
}
