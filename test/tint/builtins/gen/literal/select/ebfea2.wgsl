// fn select(vec<3, f32>, vec<3, f32>, vec<3, bool>) -> vec<3, f32>
fn select_ebfea2() {
  var res = select(vec3<f32>(1.f), vec3<f32>(1.f), vec3<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_ebfea2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_ebfea2();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_ebfea2();
}
