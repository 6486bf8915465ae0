// fn atan(vec<2, f32>) -> vec<2, f32>
fn atan_ad96e4() {
  var arg_0 = vec2<f32>(1.f);
  var res = atan(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan_ad96e4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan_ad96e4();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan_ad96e4();
}
