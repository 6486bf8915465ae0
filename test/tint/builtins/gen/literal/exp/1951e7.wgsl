// fn exp(vec<2, f32>) -> vec<2, f32>
fn exp_1951e7() {
  var res = exp(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp_1951e7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp_1951e7();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp_1951e7();
}
