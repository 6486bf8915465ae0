// fn countTrailingZeros(u32) -> u32
fn countTrailingZeros_21e394() {
  var res = countTrailingZeros(1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countTrailingZeros_21e394();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countTrailingZeros_21e394();
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_21e394();
}
