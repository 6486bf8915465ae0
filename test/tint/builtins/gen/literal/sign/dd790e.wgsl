// fn sign(f32) -> f32
fn sign_dd790e() {
  var res = sign(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sign_dd790e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sign_dd790e();
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_dd790e();
}
