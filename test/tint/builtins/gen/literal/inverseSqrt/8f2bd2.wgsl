// fn inverseSqrt(vec<2, f32>) -> vec<2, f32>
fn inverseSqrt_8f2bd2() {
  var res = inverseSqrt(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  inverseSqrt_8f2bd2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  inverseSqrt_8f2bd2();
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_8f2bd2();
}
