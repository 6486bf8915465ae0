// fn countTrailingZeros(vec<3, i32>) -> vec<3, i32>
fn countTrailingZeros_acfacb() {
  var arg_0 = vec3<i32>(1i);
  var res = countTrailingZeros(arg_0);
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
