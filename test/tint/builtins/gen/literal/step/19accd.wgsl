// fn step(vec<2, f32>, vec<2, f32>) -> vec<2, f32>
fn step_19accd() {
  var res = step(vec2<f32>(1.f), vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  step_19accd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  step_19accd();
}

@compute @workgroup_size(1)
fn compute_main() {
  step_19accd();
}
