// fn cos(vec<2, f32>) -> vec<2, f32>
fn cos_c3b486() {
  var res = cos(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  cos_c3b486();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  cos_c3b486();
}

@compute @workgroup_size(1)
fn compute_main() {
  cos_c3b486();
}
