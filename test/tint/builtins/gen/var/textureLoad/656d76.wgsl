@group(0) @binding(0) var arg_0: texture_2d_array<u32>;

// fn textureLoad(texture: texture_2d_array<u32>, coords: vec2<i32>, array_index: i32, level: u32) -> vec4<u32>
fn textureLoad_656d76() {
  var arg_1 = vec2<i32>(1i);
  var arg_2 = 1i;
  var arg_3 = 1u;
  var res = textureLoad(arg_0, arg_1, arg_2, arg_3);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_656d76();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_656d76();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_656d76();
}
