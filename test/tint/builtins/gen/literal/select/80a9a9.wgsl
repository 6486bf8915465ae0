// fn select(vec<3, bool>, vec<3, bool>, vec<3, bool>) -> vec<3, bool>
fn select_80a9a9() {
  var res = select(vec3<bool>(true), vec3<bool>(true), vec3<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_80a9a9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_80a9a9();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_80a9a9();
}
