// fn cos(f32) -> f32
fn cos_c5c28e() {
  var res = cos(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cos_c5c28e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cos_c5c28e();
}

@compute @workgroup_size(1)
fn compute_main() {
  cos_c5c28e();
}
