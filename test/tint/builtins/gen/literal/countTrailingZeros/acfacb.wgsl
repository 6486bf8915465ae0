// fn countTrailingZeros(vec<3, i32>) -> vec<3, i32>
fn countTrailingZeros_acfacb() {
  var res = countTrailingZeros(vec3<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countTrailingZeros_acfacb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countTrailingZeros_acfacb();
}

@compute @workgroup_size(1)
fn compute_main() {
  countTrailingZeros_acfacb();
}
