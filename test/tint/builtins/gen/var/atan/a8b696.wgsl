// fn atan(vec<4, f32>) -> vec<4, f32>
fn atan_a8b696() {
  var arg_0 = vec4<f32>(1.f);
  var res = atan(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan_a8b696();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan_a8b696();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan_a8b696();
}
