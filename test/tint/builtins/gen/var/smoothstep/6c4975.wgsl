// fn smoothstep(f32, f32, f32) -> f32
fn smoothstep_6c4975() {
  var arg_0 = 2.f;
  var arg_1 = 4.f;
  var arg_2 = 3.f;
  var res = smoothstep(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  smoothstep_6c4975();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  smoothstep_6c4975();
}

@compute @workgroup_size(1)
fn compute_main() {
  smoothstep_6c4975();
}
