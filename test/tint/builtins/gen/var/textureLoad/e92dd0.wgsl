@group(0) @binding(0) var arg_0: texture_storage_1d<rgba8unorm, read>;

// fn textureLoad(texture: texture_storage_1d<rgba8unorm, read>, coords: u32) -> vec4<f32>
fn textureLoad_e92dd0() {
  var arg_1 = 1u;
  var res = textureLoad(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_e92dd0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_e92dd0();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_e92dd0();
}
