// fn step(f32, f32) -> f32
fn step_0b073b() {
  var arg_0 = 1.f;
  var arg_1 = 1.f;
  var res = step(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  step_0b073b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  step_0b073b();
}

@compute @workgroup_size(1)
fn compute_main() {
  step_0b073b();
}
