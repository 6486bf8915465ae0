// fn min(vec<4, f32>, vec<4, f32>) -> vec<4, f32>
fn min_c76fa6() {
  var arg_0 = vec4<f32>(1.f);
  var arg_1 = vec4<f32>(1.f);
  var res = min(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_c76fa6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_c76fa6();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_c76fa6();
}
