// fn sign(vec<2, f32>) -> vec<2, f32>
fn sign_d065d8() {
  var res = sign(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sign_d065d8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sign_d065d8();
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_d065d8();
}
