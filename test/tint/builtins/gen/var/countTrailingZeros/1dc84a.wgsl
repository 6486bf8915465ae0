// fn countTrailingZeros(vec<4, i32>) -> vec<4, i32>
fn countTrailingZeros_1dc84a() {
  var arg_0 = vec4<i32>(1i);
  var res = countTrailingZeros(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countTrailingZeros_1dc84a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countTrailingZeros_1dc84a();
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_1dc84a();
}
