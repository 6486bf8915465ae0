// fn select(vec<2, f32>, vec<2, f32>, bool) -> vec<2, f32>
fn select_bf3d29() {
  var res = select(vec2<f32>(1.f), vec2<f32>(1.f), true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_bf3d29();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_bf3d29();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_bf3d29();
}
