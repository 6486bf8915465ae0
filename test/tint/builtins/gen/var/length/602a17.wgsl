// fn length(f32) -> f32
fn length_602a17() {
  var arg_0 = 1.f;
  var res = length(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  length_602a17();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  length_602a17();
}

@compute @workgroup_size(1)
fn compute_main() {
  length_602a17();
}
