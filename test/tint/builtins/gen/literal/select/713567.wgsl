// fn select(vec<4, f32>, vec<4, f32>, bool) -> vec<4, f32>
fn select_713567() {
  var res = select(vec4<f32>(1.f), vec4<f32>(1.f), true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_713567();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_713567();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_713567();
}
