// fn select(vec<4, f32>, vec<4, f32>, vec<4, bool>) -> vec<4, f32>
fn select_bb8aae() {
  var res = select(vec4<f32>(1.f), vec4<f32>(1.f), vec4<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_bb8aae();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_bb8aae();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_bb8aae();
}
