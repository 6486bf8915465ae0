// fn tan(f32) -> f32
fn tan_2f030e() {
  var res = tan(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tan_2f030e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tan_2f030e();
}

@compute @workgroup_size(1)
fn compute_main() {
  tan_2f030e();
}
