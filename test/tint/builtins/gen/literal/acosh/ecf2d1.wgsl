// fn acosh(f32) -> f32
fn acosh_ecf2d1() {
  var res = acosh(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  acosh_ecf2d1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  acosh_ecf2d1();
}

@compute @workgroup_size(1)
fn compute_main() {
  acosh_ecf2d1();
}
