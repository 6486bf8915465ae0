// fn countLeadingZeros(vec<3, i32>) -> vec<3, i32>
fn countLeadingZeros_7c38a6() {
  var arg_0 = vec3<i32>(1i);
  var res = countLeadingZeros(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countLeadingZeros_7c38a6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countLeadingZeros_7c38a6();
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_7c38a6();
}
