// fn log2(vec<2, f32>) -> vec<2, f32>
fn log2_aea659() {
  var res = log2(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log2_aea659();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log2_aea659();
}

@compute @workgroup_size(1)
fn compute_main() {
  log2_aea659();
}
