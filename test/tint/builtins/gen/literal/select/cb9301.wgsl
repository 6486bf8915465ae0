// fn select(vec<2, bool>, vec<2, bool>, vec<2, bool>) -> vec<2, bool>
fn select_cb9301() {
  var res = select(vec2<bool>(true), vec2<bool>(true), vec2<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_cb9301();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_cb9301();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_cb9301();
}
