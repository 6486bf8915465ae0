// fn clamp(vec<2, u32>, vec<2, u32>, vec<2, u32>) -> vec<2, u32>
fn clamp_7706d7() {
  var arg_0 = vec2<u32>(1u);
  var arg_1 = vec2<u32>(1u);
  var arg_2 = vec2<u32>(1u);
  var res = clamp(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_7706d7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_7706d7();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_7706d7();
}
