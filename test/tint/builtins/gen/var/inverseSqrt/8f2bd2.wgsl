// fn inverseSqrt(vec<2, f32>) -> vec<2, f32>
fn inverseSqrt_8f2bd2() {
  var arg_0 = vec2<f32>(1.f);
  var res = inverseSqrt(arg_0);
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
