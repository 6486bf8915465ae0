// fn countLeadingZeros(vec<2, i32>) -> vec<2, i32>
fn countLeadingZeros_858d40() {
  var arg_0 = vec2<i32>(1i);
  var res = countLeadingZeros(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countLeadingZeros_858d40();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countLeadingZeros_858d40();
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_858d40();
}
