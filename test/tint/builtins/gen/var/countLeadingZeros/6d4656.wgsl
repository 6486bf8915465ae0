// fn countLeadingZeros(i32) -> i32
fn countLeadingZeros_6d4656() {
  var arg_0 = 1i;
  var res = countLeadingZeros(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countLeadingZeros_6d4656();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countLeadingZeros_6d4656();
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_6d4656();
}
