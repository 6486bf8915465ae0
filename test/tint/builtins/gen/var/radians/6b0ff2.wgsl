// fn radians(f32) -> f32
fn radians_6b0ff2() {
  var arg_0 = 1.f;
  var res = radians(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  radians_6b0ff2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  radians_6b0ff2();
}

@compute @workgroup_size(1)
fn compute_main() {
  radians_6b0ff2();
}
