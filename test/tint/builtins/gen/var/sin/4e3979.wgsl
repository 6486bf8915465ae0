// fn sin(vec<4, f32>) -> vec<4, f32>
fn sin_4e3979() {
  var arg_0 = vec4<f32>(1.f);
  var res = sin(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sin_4e3979();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sin_4e3979();
}

@compute @workgroup_size(1)
fn compute_main() {
  sin_4e3979();
}
