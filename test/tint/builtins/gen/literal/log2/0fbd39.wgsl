// fn log2(vec<3, fa>) -> vec<3, fa>
fn log2_0fbd39() {
  var res = log2(vec3(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  log2_0fbd39();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  log2_0fbd39();
}

@compute @workgroup_size(1)
fn compute_main() {
  log2_0fbd39();
}
