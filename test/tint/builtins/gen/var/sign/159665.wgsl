// fn sign(vec<3, f32>) -> vec<3, f32>
fn sign_159665() {
  var arg_0 = vec3<f32>(1.f);
  var res = sign(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sign_159665();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sign_159665();
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_159665();
}
