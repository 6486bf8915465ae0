// fn atan(f32) -> f32
fn atan_02979a() {
  var arg_0 = 1.f;
  var res = atan(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atan_02979a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atan_02979a();
}

@compute @workgroup_size(1)
fn compute_main() {
  atan_02979a();
}
