@group(0) @binding(0) var arg_0: texture_external;

// fn textureLoad(texture: texture_external, coords: vec2<u32>) -> vec4<f32>
fn textureLoad_1bfdfb() {
  var res = textureLoad(arg_0, vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  textureLoad_1bfdfb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  textureLoad_1bfdfb();
}

@compute @workgroup_size(1)
fn compute_main() {
  textureLoad_1bfdfb();
}
