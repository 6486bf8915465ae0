@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, read_write>;

// fn textureDimensions(texture: texture_storage_2d_array<r32uint, read_write>) -> vec2<u32>
fn textureDimensions_b8287f() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_b8287f();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_b8287f();
}
