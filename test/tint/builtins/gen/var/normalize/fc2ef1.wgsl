// fn normalize(vec<2, f32>) -> vec<2, f32>
fn normalize_fc2ef1() {
  var arg_0 = vec2<f32>(1.f);
  var res = normalize(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  normalize_fc2ef1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  normalize_fc2ef1();
}

@compute @workgroup_size(1)
fn compute_main() {
  normalize_fc2ef1();
}
