// fn distance(f32, f32) -> f32
fn distance_cfed73() {
  var arg_0 = 1.f;
  var arg_1 = 1.f;
  var res = distance(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  distance_cfed73();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  distance_cfed73();
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_cfed73();
}
