// fn normalize(vec<4, f32>) -> vec<4, f32>
fn normalize_9a0aab() {
  var arg_0 = vec4<f32>(1.f);
  var res = normalize(arg_0);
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
