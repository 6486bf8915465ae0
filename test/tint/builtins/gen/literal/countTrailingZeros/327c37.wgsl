// fn countTrailingZeros(vec<2, i32>) -> vec<2, i32>
fn countTrailingZeros_327c37() {
  var res = countTrailingZeros(vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countTrailingZeros_327c37();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countTrailingZeros_327c37();
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_327c37();
}
