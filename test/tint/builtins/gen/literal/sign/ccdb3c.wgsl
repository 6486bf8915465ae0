enable f16;

// fn sign(vec<2, f16>) -> vec<2, f16>
fn sign_ccdb3c() {
  var res = sign(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  sign_ccdb3c();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  sign_ccdb3c();
}

@compute @workgroup_size(1)
fn compute_main() {
  sign_ccdb3c();
}
