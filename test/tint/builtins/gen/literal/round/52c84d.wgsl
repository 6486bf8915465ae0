// fn round(vec<2, f32>) -> vec<2, f32>
fn round_52c84d() {
  var res = round(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  round_52c84d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  round_52c84d();
}

@compute @workgroup_size(1)
fn compute_main() {
  round_52c84d();
}
