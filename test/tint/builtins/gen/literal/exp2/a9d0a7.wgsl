// fn exp2(vec<4, f32>) -> vec<4, f32>
fn exp2_a9d0a7() {
  var res = exp2(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp2_a9d0a7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp2_a9d0a7();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp2_a9d0a7();
}
