// fn pow(f32, f32) -> f32
fn pow_46e029() {
  var res = pow(1.f, 1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pow_46e029();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pow_46e029();
}

@compute @workgroup_size(1)
fn compute_main() {
  pow_46e029();
}
