// fn smoothstep(f32, f32, f32) -> f32
fn smoothstep_6c4975() {
  var res = smoothstep(2.f, 4.f, 3.f);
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
