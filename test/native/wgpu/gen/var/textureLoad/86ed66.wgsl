@group(0) @binding(0) var arg_0: texture_storage_2d_array<r64uint, read>;

// fn textureLoad(texture: texture_storage_2d_array<r64uint, read>, coords: vec2<i32>, array_index: u32) -> vec4<u64>
fn textureLoad_86ed66() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1u;
  var res = textureLoad(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_86ed66();
}
