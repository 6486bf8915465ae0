// fn unpack4x8unorm(u32) -> vec4<f32>
fn unpack4x8unorm_750c74() {
  var res = unpack4x8unorm(1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  unpack4x8unorm_750c74();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  unpack4x8unorm_750c74();
}

@compute @workgroup_size(1)
fn compute_main() {
  unpack4x8unorm_750c74();
}
