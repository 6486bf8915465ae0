// fn cos(vec<2, f32>) -> vec<2, f32>
fn cos_c3b486() {
  var arg_0 = vec2<f32>(1.f);
  var res = cos(arg_0);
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
