@group(0) @binding(0) var arg_0: texture_storage_2d_array<r32uint, write>;

// fn textureDimensions(texture: texture_storage_2d_array<r32uint, write>) -> vec2<u32>
fn textureDimensions_41545f() {
  var res = textureDimensions(arg_0);
}

@fragment
fn fragment_main() {
  textureDimensions_41545f();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureDimensions_41545f();
}
