// fn countTrailingZeros(vec<2, u32>) -> vec<2, u32>
fn countTrailingZeros_1ad138() {
  var arg_0 = vec2<u32>(1u);
  var res = countTrailingZeros(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countTrailingZeros_1ad138();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countTrailingZeros_1ad138();
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_1ad138();
}
