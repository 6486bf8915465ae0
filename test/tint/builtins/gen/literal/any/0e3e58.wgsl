// fn any(vec<2, bool>) -> bool
fn any_0e3e58() {
  var res = any(vec2<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  any_0e3e58();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  any_0e3e58();
}

@compute @workgroup_size(1)
fn compute_main() {
  any_0e3e58();
}
