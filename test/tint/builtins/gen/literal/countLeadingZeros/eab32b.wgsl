// fn countLeadingZeros(vec<4, i32>) -> vec<4, i32>
fn countLeadingZeros_eab32b() {
  var res = countLeadingZeros(vec4<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countLeadingZeros_eab32b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countLeadingZeros_eab32b();
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_eab32b();
}
