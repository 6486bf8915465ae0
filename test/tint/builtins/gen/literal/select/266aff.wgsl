// fn select(vec<2, f32>, vec<2, f32>, vec<2, bool>) -> vec<2, f32>
fn select_266aff() {
  var res = select(vec2<f32>(1.f), vec2<f32>(1.f), vec2<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_266aff();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_266aff();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_266aff();
}
