// fn normalize(vec<4, f32>) -> vec<4, f32>
fn normalize_9a0aab() {
  var res = normalize(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  normalize_9a0aab();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  normalize_9a0aab();
}

@compute @workgroup_size(1)
fn compute_main() {
  normalize_9a0aab();
}
