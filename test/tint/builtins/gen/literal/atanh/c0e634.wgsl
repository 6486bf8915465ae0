// fn atanh(vec<2, f32>) -> vec<2, f32>
fn atanh_c0e634() {
  var res = atanh(vec2<f32>(0.5f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atanh_c0e634();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atanh_c0e634();
}

@compute @workgroup_size(1)
fn compute_main() {
  atanh_c0e634();
}
