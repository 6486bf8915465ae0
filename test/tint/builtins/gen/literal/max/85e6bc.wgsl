// fn max(vec<4, i32>, vec<4, i32>) -> vec<4, i32>
fn max_85e6bc() {
  var res = max(vec4<i32>(1i), vec4<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_85e6bc();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_85e6bc();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_85e6bc();
}
