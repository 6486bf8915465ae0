// fn sign(f32) -> f32
fn sign_dd790e() {
  var arg_0 = 1.f;
  var res = sign(arg_0);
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
